import CoreServicesInterface
import Models
import NotificationsInterface

/// Webhooks as they are stored.
struct WebhookTable {
  private static let wanted: SingleCache<Set<String>> = SingleCache(owner: "notifications")

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func all() throws -> [Endpoint] {
    try database.rows("SELECT * FROM notifications_webhooks ORDER BY id").map(endpoint)
  }

  /// The names of the events that any webhook asks for.
  func wantedEvents() throws -> Set<String> {
    try Self.wanted.value(on: database) { Set(try all().flatMap(\.events)) }
  }

  func find(_ id: WebhookID) throws -> Endpoint? {
    try database.row("SELECT * FROM notifications_webhooks WHERE id = \(id.rawValue)").map(endpoint)
  }

  func put(_ endpoint: Endpoint) throws {
    try database.perform(
      """
      INSERT INTO notifications_webhooks (id, url, events, secret, old_secret, old_secret_until)
      VALUES (
        \(endpoint.id.rawValue), \(endpoint.url), \(json: endpoint.events), \(endpoint.key),
        \(endpoint.retiring?.key), \(endpoint.retiring?.until))
      ON CONFLICT (id) DO UPDATE SET url = excluded.url, events = excluded.events, secret = excluded.secret,
        old_secret = excluded.old_secret, old_secret_until = excluded.old_secret_until
      """)
  }

  func remove(_ id: WebhookID) throws {
    try database.perform("DELETE FROM notifications_webhooks WHERE id = \(id.rawValue)")
  }

  private func endpoint(_ row: Row) throws -> Endpoint {
    let oldKey: SigningKey? = try row["old_secret"]
    return try Endpoint(
      id: WebhookID(rawValue: row["id"]), url: row["url"], events: row[json: "events"], key: row["secret"],
      retiring: oldKey.map { ($0, try row["old_secret_until"]) })
  }
}
