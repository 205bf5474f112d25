import AuthInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// Orders as they are stored. The columns of statuses and amounts are copies, kept for filtering and adding up.
struct OrderTable {
  /// The first order is number 1001.
  private static let numberOffset: Int = 1000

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
    return try row["sequence"] + Self.numberOffset
  }

  func update(_ order: PlacedOrder) throws {
    try database.execute(
      """
      UPDATE orders_orders SET status = \(order.status.rawValue), payment_status = \(order.paymentStatus.rawValue),
        fulfillment_status = \(order.fulfillmentStatus.rawValue), history = \(json: order.history),
        paid = \(order.paid), refunded = \(order.refunded)
      WHERE id = \(order.id)
      """)
  }

  func updateBuyer(of order: PlacedOrder) throws {
    try database.execute(
      """
      UPDATE orders_orders SET customer_id = \(order.customerID), email_key = \(order.sale.email.lowercased()),
        sale = \(json: order.sale), history = \(json: order.history)
      WHERE id = \(order.id)
      """)
  }

  func assignGuestOrders(of email: String, to customer: CustomerID) throws {
    try database.execute(
      "UPDATE orders_orders SET customer_id = \(customer) WHERE email_key = \(email) AND customer_id IS NULL")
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

  func locked(paidBy payment: PaymentID) throws -> PlacedOrder? {
    try database.row("SELECT * FROM orders_orders WHERE payment_id = \(payment) \(.forUpdate)").map(order)
  }

  func orders(paidBy payments: [PaymentID]) throws -> [PaymentID: PlacedOrder] {
    try database.rows("SELECT * FROM orders_orders WHERE payment_id IN \(list: payments)").reduce(into: [:]) {
      $0[try $1["payment_id"]] = try order($1)
    }
  }

  func batch(afterNumber number: Int) throws -> [PlacedOrder] {
    try database.rows(
      "SELECT * FROM orders_orders WHERE sequence > \(number - Self.numberOffset) ORDER BY sequence LIMIT 250"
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

  func page(matching filter: ListOrders) throws -> Page<Order> {
    let paging = try Paging<Int>(cursor: filter.cursor, limit: filter.limit)
    var statement: SQL = "SELECT * FROM orders_orders WHERE sequence < \(paging.after ?? .max)"
    if let number = filter.number { statement += " AND sequence = \(number - Self.numberOffset)" }
    if let status = filter.status { statement += " AND status = \(status.rawValue)" }
    if let status = filter.paymentStatus { statement += " AND payment_status = \(status.rawValue)" }
    if let status = filter.fulfillmentStatus { statement += " AND fulfillment_status = \(status.rawValue)" }
    if let email = filter.email { statement += " AND email_key = \(email.lowercased())" }
    if let customer = filter.customerId { statement += " AND customer_id = \(customer)" }
    if let time = filter.placedFrom { statement += " AND placed_at >= \(time)" }
    if let time = filter.placedBefore { statement += " AND placed_at < \(time)" }
    statement += " ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    return try paging.page(of: database.rows(statement), key: { try $0["sequence"] }, item: { try order($0).reply })
  }

  private func order(_ row: Row) throws -> PlacedOrder {
    try PlacedOrder(
      id: row["id"], number: row["sequence"] + Self.numberOffset, checkoutID: row["checkout_id"],
      paymentID: row["payment_id"],
      placedAt: row["placed_at"], sale: row[json: "sale"], customerID: row["customer_id"], history: row[json: "history"]
    )
  }
}
