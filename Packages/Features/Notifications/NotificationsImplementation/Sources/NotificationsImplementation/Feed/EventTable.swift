import CoreServicesInterface
import Models

/// The feed as it is stored.
///
/// Rows can commit in another order than they arrive, so a cursor cannot follow `arrival` alone. A row has batch 0 until
/// someone who sees it committed gives it a place, in a batch above every earlier one.
struct EventTable {
  /// Where a row stands in the feed; as text, it is the cursor.
  struct Place: Comparable, LosslessStringConvertible {
    static let start: Place = Place(batch: 1, arrival: 0)

    let batch: Int
    let arrival: Int

    var description: String { "\(batch).\(arrival)" }

    init(batch: Int, arrival: Int) { (self.batch, self.arrival) = (batch, arrival) }

    init?(_ text: String) {
      let parts: [Int?] = text.split(separator: ".").map { Int($0) }
      guard parts.count == 2, let batch = parts[0], let arrival = parts[1], batch > 0 else { return nil }
      self.init(batch: batch, arrival: arrival)
    }

    static func < (left: Place, right: Place) -> Bool { (left.batch, left.arrival) < (right.batch, right.arrival) }
  }

  /// One event. Most have no data, and are shown with their subject as it is by then.
  struct Entry {
    let place: Place
    let type: String
    let subject: String
    let occurredAt: Timestamp
    let data: String?

    /// The last row that was pruned stays as a mark, by which an expired cursor is known.
    var isMark: Bool { type.isEmpty }
  }

  private static let retentionSeconds: Int = 30 * 86_400
  private static let rowsAtOnce: Int = 1000

  private let database: any SQLConnection
  private let now: Timestamp

  init(_ transaction: any Transaction) { (database, now) = (transaction.database, transaction.now) }

  func add(_ type: String, about subjects: [String], data: JSON? = nil, owner: DataOwner? = nil) throws {
    let rows: [SQL] = subjects.map { "(\(type), \($0), \(now), \(data?.description), \(owner?.key))" }
    try database.perform(rows: rows) {
      "INSERT INTO notifications_events (type, subject, occurred_at, data, data_owner) VALUES \(sql: $0)"
    }
  }

  func forgetData(of owner: DataOwner) throws {
    try database.perform(
      "UPDATE notifications_events SET data = NULL, data_owner = NULL WHERE data_owner = \(owner.key)")
  }

  func hasUnplaced() throws -> Bool {
    try database.row("SELECT 1 FROM notifications_events WHERE batch = 0 LIMIT 1") != nil
  }

  /// Gives the oldest rows that have no place theirs.
  func place() throws {
    try database.lock("notifications.events")
    try database.perform(
      """
      UPDATE notifications_events SET batch = (SELECT MAX(batch) + 1 FROM notifications_events)
      WHERE arrival IN (SELECT arrival FROM notifications_events WHERE batch = 0 ORDER BY arrival LIMIT \(Self.rowsAtOnce))
      """)
  }

  func entries(after place: Place, limit: Int) throws -> [Entry] {
    try database.rows(
      """
      SELECT * FROM notifications_events WHERE (batch, arrival) > (\(place.batch), \(place.arrival))
      ORDER BY batch, arrival LIMIT \(limit)
      """
    ).map {
      try Entry(
        place: Place(batch: $0["batch"], arrival: $0["arrival"]), type: $0["type"], subject: $0["subject"],
        occurredAt: $0["occurred_at"], data: $0["data"])
    }
  }

  /// Deletes some old events, and returns whether there may be more.
  func prune() throws -> Bool {
    let limit: Timestamp = now.adding(seconds: -Self.retentionSeconds)
    let oldest: Timestamp? = try database.row(
      "SELECT occurred_at FROM notifications_events WHERE type <> '' ORDER BY arrival LIMIT 1")?["occurred_at"]
    guard let oldest, oldest < limit else { return false }
    try place()
    let old: [Entry] = try entries(after: .start, limit: Self.rowsAtOnce).prefix { $0.occurredAt < limit }
    guard let last = old.last, !last.isMark else { return false }
    try database.perform(
      "DELETE FROM notifications_events WHERE batch > 0 AND (batch, arrival) < (\(last.place.batch), \(last.place.arrival))"
    )
    try database.perform(
      "UPDATE notifications_events SET type = '', data = NULL, data_owner = NULL WHERE arrival = \(last.place.arrival)")
    return true
  }
}

/// Deletes the events that the feed no longer serves.
struct PruneEvents: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "notifications.pruneEvents", "Deletes old events.")
}
