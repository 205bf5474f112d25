import AuthInterface
import CheckoutInterface
import CoreServicesInterface
import Models

/// Drafts as they are stored. A draft's lock guards its checkout, as a cart's does.
struct DraftTable {
  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  /// For a shopper's own cart, it asks the database nothing.
  func find(forCart cart: CartID, locking: Bool = false) throws -> DraftRecord? {
    guard let id = DraftID(cart: cart) else { return nil }
    var statement: SQL = "SELECT * FROM checkout_drafts WHERE id = \(id)"
    if locking { statement += " \(.forUpdate)" }
    return try database.row(statement).map(draft)
  }

  func get(_ id: DraftID, locking: Bool = false) throws -> DraftRecord {
    guard let draft = try find(forCart: id.cart, locking: locking) else { throw Problem.noSuchDraft }
    return draft
  }

  /// It reads the whole table, which is rare enough not to deserve an index.
  func all(of subject: DataSubject) throws -> [DraftRecord] {
    try database.rows(
      """
      SELECT * FROM checkout_drafts
      WHERE customer_id = \(subject.customerId) OR (customer_id IS NULL AND email_key = \(subject.verifiedEmail)) ORDER BY id
      """
    ).map(draft)
  }

  func drafts(status: DraftOrder.Status?, _ paging: Paging<Int>) throws -> [DraftRecord] {
    var statement: SQL = "SELECT * FROM checkout_drafts WHERE sequence < \(paging.after ?? .max)"
    if let status { statement += " AND status = \(status.rawValue)" }
    return try database.rows("\(sql: statement) ORDER BY sequence DESC LIMIT \(paging.fetchLimit)").map(draft)
  }

  /// Stores it as its next version.
  func save(_ draft: inout DraftRecord) throws {
    draft.version += 1
    let values: SQL = try
      "\(draft.status.rawValue), \(draft.version), \(draft.customerID), \(draft.content.email?.lowercased()), \(draft.orderID), \(json: draft.content)"
    let columns: SQL = "status, version, customer_id, email_key, order_id, content"
    guard draft.version == 1 else {
      return try database.perform(
        "UPDATE checkout_drafts SET (\(sql: columns)) = (\(sql: values)) WHERE id = \(draft.id)")
    }
    draft.number =
      try database.row(
        "INSERT INTO checkout_drafts (id, created_at, \(sql: columns)) VALUES (\(draft.id), \(draft.createdAt), \(sql: values)) RETURNING sequence"
      )?["sequence"] ?? 0
  }

  func delete(_ id: DraftID) throws { try database.perform("DELETE FROM checkout_drafts WHERE id = \(id)") }

  func findings() throws -> [String] {
    try database.rows(
      """
      SELECT draft.id FROM checkout_drafts AS draft
      WHERE (status = 'completed') <> (order_id IS NOT NULL) OR (status IN ('completed', 'canceled') AND EXISTS (
        SELECT 1 FROM checkout_checkouts WHERE cart_id = 'cart_' || draft.id AND state IN ('open', 'paying')))
      ORDER BY 1
      """
    ).map { "\(try $0["id"] as DraftID) has a status that its order or its checkout belies" }
  }

  private func draft(_ row: Row) throws -> DraftRecord {
    try DraftRecord(
      id: row["id"], number: row["sequence"], status: DraftOrder.Status(rawValue: row["status"]),
      version: row["version"], customerID: row["customer_id"], orderID: row["order_id"],
      content: row[json: "content"], createdAt: row["created_at"])
  }
}

extension Problem {
  static var noSuchDraft: Problem { Problem(.notFound, say("There is no such draft order.")) }
}
