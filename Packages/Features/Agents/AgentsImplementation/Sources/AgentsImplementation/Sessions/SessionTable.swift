import CoreServicesInterface
import Models
import OrdersInterface

/// Sessions as they are stored. One that has led to an order stays, to say where that came from.
struct SessionTable {
  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  func find(_ id: String) throws -> Session? {
    try database.row("SELECT * FROM agents_sessions WHERE id = \(id)").map(session)
  }

  func find(ofOrder id: OrderID) throws -> Session? {
    try database.row("SELECT * FROM agents_sessions WHERE order_id = \(id)").map(session)
  }

  /// One that has meanwhile led to an order stays as it is.
  func save(_ session: Session) throws {
    let content: [UInt8] = try JSON.serialize(session)
    try transaction.spend(storedBytes: content.count)
    try database.perform(
      """
      INSERT INTO agents_sessions (id, cart_id, expires_at, content)
      VALUES (\(session.id), \(session.cartID), \(session.expiresAt), \(String(decoding: content, as: UTF8.self)))
      ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at, content = excluded.content
      WHERE agents_sessions.order_id IS NULL
      """)
  }

  /// Returns the session whose cart has become this order, if there is one. What is bought with the cart later, or after
  /// the session has ended, is the buyer's own.
  func link(_ id: OrderID, toCart cart: CartID) throws -> Session? {
    guard
      var session = try database.row(
        "SELECT * FROM agents_sessions WHERE cart_id = \(cart) AND order_id IS NULL AND expires_at > \(transaction.now) \(.forUpdate)"
      ).map(session), let order = try transaction.send(LookUpOrders(ids: [id.rawValue])).values.first
    else { return nil }
    (session.orderID, session.placedLines) = (id, order.lines)
    try database.perform(
      "UPDATE agents_sessions SET order_id = \(id), order_number = \(order.number), content = \(json: session) WHERE id = \(session.id)"
    )
    return session
  }

  func ordered(only order: OrderID?, _ paging: Paging<Int>) throws -> Page<Session> {
    let condition: SQL = order.map { "order_id = \($0)" } ?? "order_number < \(paging.after ?? .max)"
    let rows: [Row] = try database.rows(
      "SELECT * FROM agents_sessions WHERE \(sql: condition) ORDER BY order_number DESC LIMIT \(paging.fetchLimit)")
    return try paging.page(of: rows, key: { try $0["order_number"] }, item: session)
  }

  func forgetBuyer(of order: OrderID) throws {
    guard var session = try find(ofOrder: order) else { return }
    (session.wishes, session.refusals) = (Wishes(), [])
    try database.perform("UPDATE agents_sessions SET content = \(json: session) WHERE id = \(session.id)")
  }

  /// For a day, its agent can still learn that one has ended.
  func prune() throws -> Bool {
    try database.execute(
      """
      DELETE FROM agents_sessions WHERE id IN (
        SELECT id FROM agents_sessions WHERE order_id IS NULL AND expires_at < \(transaction.now.adding(seconds: -86_400)) LIMIT 250)
      """) > 0
  }

  private func session(_ row: Row) throws -> Session {
    var session: Session = try row[json: "content"]
    session.orderID = try row["order_id"]
    return session
  }
}

/// Deletes the sessions and replies that are old.
struct PruneAgentSessions: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "agents.prune", "Deletes old sessions and replies.")

  func run(in transaction: any Transaction) throws -> Bool {
    try SessionTable(transaction).prune() || KeptReplies.prune(in: transaction)
  }
}
