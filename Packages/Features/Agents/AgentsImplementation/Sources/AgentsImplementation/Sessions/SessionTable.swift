import CoreServicesInterface
import Models

/// Sessions as they are stored. One that has led to an order stays, to say where that came from.
struct SessionTable {
  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  func find(_ id: String, locking: Bool = false) throws -> Session? {
    try database.row("SELECT * FROM agents_sessions WHERE id = \(id) \(sql: locking ? "\(.forUpdate)" : "")").map(
      session)
  }

  func find(ofOrder id: OrderID) throws -> Session? {
    try database.row("SELECT * FROM agents_sessions WHERE order_id = \(id)").map(session)
  }

  /// Its order is not written, since the buyer may be paying at this very moment.
  func save(_ session: Session) throws {
    let content: [UInt8] = try JSON.serialize(session)
    try transaction.spend(storedBytes: content.count)
    try database.perform(
      """
      INSERT INTO agents_sessions (id, cart_id, expires_at, content)
      VALUES (\(session.id), \(session.cartID), \(session.expiresAt), \(String(decoding: content, as: UTF8.self)))
      ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at, content = excluded.content
      """)
  }

  /// Returns the session whose cart has become this order, if there is one. The cart's later orders are the buyer's own.
  func link(_ order: OrderID, toCart cart: CartID) throws -> Session? {
    try database.row(
      "UPDATE agents_sessions SET order_id = \(order) WHERE cart_id = \(cart) AND order_id IS NULL RETURNING *"
    ).map(session)
  }

  func ordered(only order: OrderID?, _ paging: Paging<String>) throws -> Page<Session> {
    let condition: SQL = order.map { "order_id = \($0)" } ?? "order_id < \(paging.after ?? "~")"
    let rows: [Row] = try database.rows(
      "SELECT * FROM agents_sessions WHERE \(sql: condition) ORDER BY order_id DESC LIMIT \(paging.fetchLimit)")
    return try paging.page(of: rows, key: { try $0["order_id"] }, item: session)
  }

  func forgetBuyer(of order: OrderID) throws {
    guard var session = try find(ofOrder: order) else { return }
    (session.wishes, session.refusals) = (Wishes(), [])
    try save(session)
  }

  /// A buyer may still be paying for one that has just expired.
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
}
