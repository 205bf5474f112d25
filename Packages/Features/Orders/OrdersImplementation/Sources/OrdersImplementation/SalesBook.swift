import CoreServicesInterface
import Models
import OrdersInterface

/// Sales by the quarter of an hour, at which every time zone's days begin.
///
/// An order only adds a row to the changes, so that orders do not wait for each other. A chore folds those in.
struct SalesBook {
  struct Key: Hashable {
    let quarter: Timestamp
    let currency: Currency
  }

  /// Orders, refunded, net and tax: wide enough for an audit to add up a whole shop.
  typealias Figures = [Key: [Int128]]

  private static let millisecondsPerQuarter: Int = 900_000
  private static let sums: SQL = """
    CAST(SUM(orders) AS BIGINT) AS orders, CAST(SUM(refunded) AS BIGINT) AS refunded, CAST(SUM(net) AS BIGINT) AS net,
    CAST(SUM(tax) AS BIGINT) AS tax
    """

  private let database: any SQLConnection

  init(_ database: any SQLConnection) { self.database = database }

  func enter(_ order: PlacedOrder, replacing old: PlacedOrder?) throws {
    var changes: Figures = [:]
    Self.add(order, to: &changes)
    if let old { Self.add(old, to: &changes, times: -1) }
    for (key, figures) in changes.sorted(by: { $0.key.quarter < $1.key.quarter })
    where figures.contains(where: { $0 != 0 }) {
      let values: [Int] = figures.map { Int(clamping: $0) }
      try database.perform(
        """
        INSERT INTO orders_sales_changes (starts_at, currency, orders, refunded, net, tax)
        VALUES (\(key.quarter), \(key.currency), \(values[0]), \(values[1]), \(values[2]), \(values[3]))
        """)
    }
  }

  /// An order counts once it is paid.
  static func add(_ order: PlacedOrder, to figures: inout Figures, times: Int = 1) {
    guard order.history.isPaid else { return }
    for entry in order.journal {
      let quarter = Timestamp(
        milliseconds: entry.reportedAt.milliseconds / millisecondsPerQuarter * millisecondsPerQuarter)
      let values: [Int] = [
        entry.kind == .sale ? 1 : 0, entry.paidOut.minorUnits, entry.total.minorUnits,
        entry.tax.minorUnits,
      ]
      add(values.map { $0 * times }, at: Key(quarter: quarter, currency: order.sale.basket.currency), to: &figures)
    }
  }

  private static func add(_ values: [Int], at key: Key, to figures: inout Figures) {
    figures[key] = zip(figures[key] ?? [0, 0, 0, 0], values).map { $0 + Int128($1) }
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

  /// The quarters whose sums are not those of their orders.
  func misaddedQuarters(expecting figures: Figures) throws -> [Timestamp] {
    var rest: Figures = figures
    let columns: SQL = "starts_at, currency, orders, refunded, net, tax"
    for row in try database.rows(
      "SELECT \(sql: columns) FROM orders_sales UNION ALL SELECT \(sql: columns) FROM orders_sales_changes")
    {
      let values: [Int] = try ["orders", "refunded", "net", "tax"].map { try 0 &- row[$0] }
      Self.add(values, at: try Key(quarter: row["starts_at"], currency: row["currency"]), to: &rest)
    }
    return Set(rest.filter { $0.value.contains { $0 != 0 } }.keys.map(\.quarter)).sorted()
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
