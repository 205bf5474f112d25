import AuthInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// Orders as they are stored. The columns of statuses and amounts are copies, kept for filtering and adding up.
struct OrderTable {
  /// The first order is number 1001.
  static let numberOffset: Int = 1000

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  /// Returns the order's number.
  func insert(_ order: PlacedOrder) throws -> Int {
    let row = try database.row(
      """
      INSERT INTO orders_orders
        (id, checkout_id, payment_id, placed_at, email_key, status, payment_status, fulfillment_status, sale, history,
          customer_id, currency, paid, refunded)
      VALUES (\(order.id), \(order.checkoutID), \(order.paymentID), \(order.placedAt),
        \(order.sale.email.lowercased()), \(order.status.rawValue), \(order.paymentStatus.rawValue),
        \(order.fulfillmentStatus.rawValue), \(json: order.sale), \(json: order.history), \(order.customerID),
        \(order.sale.basket.currency), \(order.paid), \(order.refunded))
      RETURNING sequence
      """)
    guard let row else { throw DatabaseError.failed("The order was given no number.") }
    try SalesBook(database).enter(order, replacing: nil)
    return try row["sequence"] + Self.numberOffset
  }

  func update(_ order: PlacedOrder, from old: PlacedOrder) throws {
    if order.sale != old.sale { try updateBuyer(of: order) }
    try ReturnTable(database).file(order, over: old)
    try SalesBook(database).enter(order, replacing: old)
    for second in order.reversalSeconds.subtracting(old.reversalSeconds) {
      try database.perform(
        """
        INSERT INTO orders_reversals (second, sequence) VALUES (\(second), \(order.number - Self.numberOffset))
        ON CONFLICT DO NOTHING
        """)
    }
    try database.perform(
      """
      UPDATE orders_orders SET status = \(order.status.rawValue), payment_status = \(order.paymentStatus.rawValue),
        fulfillment_status = \(order.fulfillmentStatus.rawValue), history = \(json: order.history),
        paid = \(order.paid), refunded = \(order.refunded), digested_in = '', changed_at = \(order.history.updatedAt)
      WHERE id = \(order.id)
      """)
    if order.history.privateMetadata != old.history.privateMetadata { try filePrivateValues(of: order) }
  }

  func filePrivateValues(of order: PlacedOrder) throws {
    try database.perform("DELETE FROM orders_private_values WHERE order_id = \(order.id)")
    for (name, value) in order.history.privateMetadata ?? [:] {
      try database.perform("INSERT INTO orders_private_values VALUES (\(order.id), \(name), \(value))")
    }
  }

  func updateBuyer(of order: PlacedOrder) throws {
    try database.perform(
      """
      UPDATE orders_orders SET customer_id = \(order.customerID), email_key = \(order.sale.email.lowercased()),
        sale = \(json: order.sale), history = \(json: order.history), digested_in = '', changed_at = \(order.history.updatedAt)
      WHERE id = \(order.id)
      """)
  }

  func assignGuestOrders(of email: String, to customer: CustomerID, at now: Timestamp) throws -> [PlacedOrder] {
    try database.rows(
      """
      UPDATE orders_orders SET customer_id = \(customer), changed_at = \(now)
      WHERE email_key = \(email) AND customer_id IS NULL RETURNING *
      """
    ).map(order)
  }

  func ids(of subject: DataSubject) throws -> [OrderID] {
    try database.rows(
      """
      SELECT id FROM orders_orders
      WHERE customer_id = \(subject.customerId) OR (email_key = \(subject.verifiedEmail) AND customer_id IS NULL)
      ORDER BY sequence
      """
    ).map { try $0["id"] }
  }

  func get(_ id: OrderID, locking: Bool = false) throws -> PlacedOrder {
    var statement: SQL = "SELECT * FROM orders_orders WHERE id = \(id)"
    if locking { statement += " \(.forUpdate)" }
    guard let row = try database.row(statement) else { throw OrdersError.notFound }
    return try order(row)
  }

  func locked(paidBy payment: PaymentID, unlessPaid: Bool = false) throws -> PlacedOrder? {
    let unpaid: SQL = unlessPaid ? "AND payment_status <> 'paid'" : ""
    return try database.row("SELECT * FROM orders_orders WHERE payment_id = \(payment) \(sql: unpaid) \(.forUpdate)")
      .map(order)
  }

  func orders(paidBy payments: [PaymentID]) throws -> [PaymentID: PlacedOrder] {
    try database.rows("SELECT * FROM orders_orders WHERE payment_id IN \(list: payments)").reduce(into: [:]) {
      $0[try $1["payment_id"]] = try order($1)
    }
  }

  func all(_ ids: [OrderID]) throws -> [OrderID: PlacedOrder] {
    try database.rows("SELECT * FROM orders_orders WHERE id IN \(list: ids)").reduce(into: [:]) {
      $0[try $1["id"]] = try order($1)
    }
  }

  func batch(afterNumber number: Int, through last: Int = .max) throws -> [PlacedOrder] {
    try database.rows(
      """
      SELECT * FROM orders_orders
      WHERE sequence > \(number - Self.numberOffset) AND sequence <= \(last - Self.numberOffset) ORDER BY sequence LIMIT 250
      """
    ).map(order)
  }

  /// From the first to the last that was placed in a period. The sum keeps a planner on the index of times.
  func numbers(placedIn period: Range<Timestamp>) throws -> ClosedRange<Int>? {
    let row = try database.row(
      """
      SELECT MIN(sequence + 0) AS low, MAX(sequence + 0) AS high FROM orders_orders
      WHERE placed_at >= \(period.lowerBound) AND placed_at < \(period.upperBound)
      """)
    guard let row, let low: Int = try row["low"], let high: Int = try row["high"] else { return nil }
    return low + Self.numberOffset...high + Self.numberOffset
  }

  /// Those that may have been edited, refunded or cancelled in a period.
  func batch(afterNumber number: Int, through last: Int, reversedIn period: Range<Timestamp>) throws -> [PlacedOrder] {
    try database.rows(
      """
      SELECT * FROM orders_orders WHERE sequence IN (
        SELECT DISTINCT sequence FROM orders_reversals
        WHERE second >= \(period.lowerBound.second) AND second <= \(period.upperBound.second)
          AND sequence > \(number - Self.numberOffset) AND sequence <= \(last - Self.numberOffset)
        ORDER BY sequence LIMIT 250)
      ORDER BY sequence
      """
    ).map(order)
  }

  /// Those whose status columns disagree with their history.
  func misfiled(among orders: [PlacedOrder]) throws -> [PlacedOrder] {
    let filed = try database.rows(
      "SELECT id, status, payment_status, fulfillment_status FROM orders_orders WHERE id IN \(list: orders.map(\.id))"
    ).reduce(into: [OrderID: [String]]()) {
      $0[try $1["id"]] = try [$1["status"], $1["payment_status"], $1["fulfillment_status"]]
    }
    return orders.filter {
      filed[$0.id] != [$0.status.rawValue, $0.paymentStatus.rawValue, $0.fulfillmentStatus.rawValue]
    }
  }

  func page(matching filter: ListOrders, showing reply: (PlacedOrder) -> Order) throws -> Page<Order> {
    let paging = try Paging<Int>(cursor: filter.cursor, limit: filter.limit)
    let statement = try OrderFilter(filter, paging).statement(on: database)
    return try paging.page(of: database.rows(statement), key: { try $0["sequence"] }, item: { try reply(order($0)) })
  }

  private func order(_ row: Row) throws -> PlacedOrder { try Self.order(row) }

  static func order(_ row: Row) throws -> PlacedOrder {
    try PlacedOrder(
      id: row["id"], number: row["sequence"] + Self.numberOffset, checkoutID: row["checkout_id"],
      paymentID: row["payment_id"],
      placedAt: row["placed_at"], sale: row[json: "sale"], customerID: row["customer_id"], history: row[json: "history"]
    )
  }
}

extension PlacedOrder {
  fileprivate var reversalSeconds: Set<String> { Set(journal.dropFirst().map(\.at.second)) }
}

extension Timestamp {
  /// As a history's JSON starts it, so that SQL can take it from there. It sorts by time.
  fileprivate var second: String { String(description.prefix(19)) }
}
