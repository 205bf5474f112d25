import CoreServicesInterface
import Models

/// One key's row.
struct IdempotencyRecord: Sendable {
  enum State: String, SQLConvertible {
    /// A workflow's intent is committed, and is the body.
    case begun
    case replied
    case refused
  }

  private static let keptSeconds: Int = 24 * 3600
  /// After this long, a workflow that has not finished is taken to have died.
  private static let busySeconds: Int = 30
  /// What a row and its index entries take, beside the reply.
  private static let rowBytes: Int = 300

  let keyHash: String
  let fingerprint: String

  /// Takes the key, waiting for any transaction that is taking it too.
  ///
  /// - Returns: What an earlier request with the key left, if there was one.
  func claim(in transaction: any Transaction) throws -> (state: State, body: JSON)? {
    let now = transaction.now
    let busyUntil = now.adding(seconds: Self.busySeconds)
    // The upsert locks the row even when its guard leaves it alone.
    let taken = try transaction.database.execute(
      """
      INSERT INTO core_idempotency (key_hash, fingerprint, state, busy_until, expires_at)
      VALUES (\(keyHash), \(fingerprint), \(State.begun), \(busyUntil), \(now.adding(seconds: Self.keptSeconds)))
      ON CONFLICT (key_hash) DO UPDATE SET fingerprint = excluded.fingerprint, state = excluded.state, body = NULL,
        busy_until = excluded.busy_until, expires_at = excluded.expires_at
      WHERE core_idempotency.expires_at <= \(now)
      """)
    guard taken == 0,
      let row = try transaction.database.row(
        "SELECT fingerprint, state, body, busy_until FROM core_idempotency WHERE key_hash = \(keyHash)")
    else { return nil }
    guard try row["fingerprint"] == fingerprint else {
      throw Problem(.idempotencyKeyReused, field: "Idempotency-Key", "was first sent with a different request")
    }
    let state: State = try row["state"]
    if state == .begun {
      guard try row["busy_until"] <= now else {
        throw Problem(
          .requestInProgress, "The first request with this Idempotency-Key has not finished. Try again shortly.")
      }
      try setBusy(until: busyUntil, in: transaction)
    }
    let body: String? = try row["body"]
    return (state, try StoredReply(text: body ?? "null").json())
  }

  /// The first outcome stands, should two requests both finish one intent.
  ///
  /// - Returns: How many bytes the key now takes.
  func save(_ state: State, _ body: some Encodable, in transaction: any Transaction) throws -> Int {
    let text = try StoredReply(body).text
    try transaction.database.perform(
      "UPDATE core_idempotency SET state = \(state), body = \(text) WHERE key_hash = \(keyHash) AND state = \(State.begun)"
    )
    return text.utf8.count + Self.rowBytes
  }

  func setBusy(until time: Timestamp, in transaction: any Transaction) throws {
    try transaction.database.perform("UPDATE core_idempotency SET busy_until = \(time) WHERE key_hash = \(keyHash)")
  }

  /// Deletes a batch of expired records, and returns whether there may be more.
  static func prune(in transaction: any Transaction) throws -> Bool {
    try transaction.database.execute(
      """
      DELETE FROM core_idempotency WHERE key_hash IN (
        SELECT key_hash FROM core_idempotency WHERE expires_at <= \(transaction.now) LIMIT 1000 \(.skipLocked))
      """) > 0
  }
}
