import CoreServicesInterface
import Models
import OrdersInterface

/// Sales by the quarter of an hour in which they were ordered, at which every time zone's days begin.
///
/// An order only adds a row to the changes, so that orders do not wait for each other. A chore folds those in.
struct SalesBook {
  private static let millisecondsPerQuarter: Int = 900_000
  private static let sums: SQL = """
    CAST(SUM(orders) AS BIGINT) AS orders, CAST(SUM(refunded) AS BIGINT) AS refunded, CAST(SUM(net) AS BIGINT) AS net,
    CAST(SUM(tax) AS BIGINT) AS tax
    """

  private let database: any SQLConnection

  init(_ database: any SQLConnection) { self.database = database }

  func enter(_ order: PlacedOrder, replacing old: PlacedOrder?) throws {
    let orders = (order.history.isPaid ? 1 : 0) - (old?.history.isPaid == true ? 1 : 0)
    let (paid, refunded) = (order.paid - (old?.paid ?? 0), order.refunded - (old?.refunded ?? 0))
    guard orders != 0 || refunded != 0 else { return }
    try database.perform(
      """
      INSERT INTO orders_sales_changes (starts_at, currency, orders, refunded, net, tax)
      VALUES (\(Self.quarter(of: order)), \(order.sale.basket.currency), \(orders), \(refunded), \(paid - refunded),
        \(order.keptTax - (old?.keptTax ?? 0)))
      """)
  }

  /// The days with sales, from the start of each day and of the one after the last.
  func sales(onDaysFrom starts: [Timestamp]) throws -> [DailySales] {
    let changes = try database.rows(
      "SELECT starts_at, currency, \(sql: Self.sums) FROM orders_sales_changes GROUP BY 1, 2")
    // Days differ in length where the clocks change, so each is asked for by its own bounds.
    return try zip(starts, starts.dropFirst()).flatMap { day, next in
      let folded = try database.rows(
        "SELECT currency, \(sql: Self.sums) FROM orders_sales WHERE starts_at >= \(day) AND starts_at < \(next) GROUP BY 1"
      )
      var sales: [Currency: DailySales] = [:]
      for row in try folded + changes.filter({ (day..<next).contains(try $0["starts_at"]) }) {
        let currency: Currency = try row["currency"]
        let sum = sales[currency]
        sales[currency] = try DailySales(
          day: day, currency: currency, orders: row["orders"] + (sum?.orders ?? 0),
          refunded: row["refunded"] + (sum?.refunded ?? 0), net: row["net"] + (sum?.net ?? 0),
          tax: row["tax"] + (sum?.tax ?? 0) as Money)
      }
      return sales.values.sorted { $0.currency < $1.currency }
    }
  }

  static func quarter(of order: PlacedOrder) -> Timestamp {
    Timestamp(milliseconds: order.placedAt.milliseconds / millisecondsPerQuarter * millisecondsPerQuarter)
  }

  /// The quarters whose sums are not those of their orders. An order's tax is in no column, so it is handed in.
  func misaddedQuarters(tax: [Timestamp: Int128]) throws -> [Timestamp] {
    var untaxed: [Timestamp: Int128] = tax
    for row in try database.rows(
      "SELECT starts_at, tax FROM orders_sales UNION ALL SELECT starts_at, tax FROM orders_sales_changes")
    {
      untaxed[try row["starts_at"], default: 0] -= Int128(try row["tax"] as Int)
    }
    let others: [Timestamp] = try database.rows(
      """
      SELECT starts_at FROM (
        SELECT starts_at, currency, orders, refunded, net FROM orders_sales
        UNION ALL SELECT starts_at, currency, orders, refunded, net FROM orders_sales_changes
        UNION ALL SELECT placed_at / 900000 * 900000, currency, -1, -refunded, refunded - paid FROM orders_orders
          WHERE payment_status NOT IN ('pending', 'failed')) AS entries
      GROUP BY starts_at, currency HAVING SUM(orders) <> 0 OR SUM(refunded) <> 0 OR SUM(net) <> 0 ORDER BY starts_at
      """
    ).map { try $0["starts_at"] }
    return Set(others + untaxed.filter { $0.value != 0 }.keys).sorted()
  }

  /// Returns whether there may be more.
  fileprivate func foldSomeChanges() throws -> Bool {
    try database.lock("orders.sales")
    let numbers: [String] = try database.rows("SELECT number FROM orders_sales_changes ORDER BY number LIMIT 2000")
      .map { String(try $0["number"] as Int) }
    guard !numbers.isEmpty else { return false }
    // By their numbers, since a lower one may be committed at any moment.
    let batch: SQL = "CAST(number AS TEXT) IN \(list: numbers)"
    try database.perform(
      """
      INSERT INTO orders_sales AS sales (starts_at, currency, orders, refunded, net, tax)
      SELECT starts_at, currency, \(sql: Self.sums) FROM orders_sales_changes WHERE \(sql: batch) GROUP BY 1, 2
      ON CONFLICT (starts_at, currency) DO UPDATE SET orders = sales.orders + excluded.orders,
        refunded = sales.refunded + excluded.refunded, net = sales.net + excluded.net, tax = sales.tax + excluded.tax
      """)
    return try database.execute("DELETE FROM orders_sales_changes WHERE \(sql: batch)") == 2000
  }
}

/// Keeps the changes to the sales few, since each report reads them all.
struct FoldSales: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "order.foldSales", "Adds recent sales to the totals.")

  func run(in transaction: any Transaction) throws -> Bool { try SalesBook(transaction.database).foldSomeChanges() }
}
