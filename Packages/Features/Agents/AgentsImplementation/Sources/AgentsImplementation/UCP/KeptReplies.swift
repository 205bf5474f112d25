import CoreServicesInterface
import Models

/// Gives a repeat under the same idempotency key the first reply, for a day. An operation is several messages, so the
/// bus cannot do it.
struct KeptReplies: Sendable {
  private static let keptSeconds: Int = 86_400
  /// A first request that has not replied by then has died with its daemon.
  private static let patienceSeconds: Int = 60

  let cryptography: any Cryptography

  func once(_ request: AgentRequest, _ call: ProtocolCall, _ answer: () async throws -> JSON) async throws -> JSON {
    guard request.operation.writes, let key = request.idempotencyKey else { return try await answer() }
    // Anyone can name a profile, so a key that could be guessed belongs to its address too.
    let owner: String = key.utf8.count < 16 ? call.envelope.client ?? "" : ""
    let name: String = hash([request.profileURL?.json ?? .null, owner.json, key.json])
    let fingerprint: String = hash([request.operation.rawValue.json, request.id.json, request.body])
    if let earlier = try await call.workflow.write({ try claim(name, fingerprint, in: $0) }) { return earlier }
    do {
      let reply: JSON = try await answer()
      try await call.workflow.write { transaction in
        let text: String = reply.description
        transaction.adjust(text.utf8.count, of: 1 << 20, on: .storage, for: transaction.client)
        try transaction.database.perform("UPDATE agents_replies SET reply = \(text) WHERE key_hash = \(name)")
      }
      return reply
    } catch {
      try? await call.workflow.write { try $0.database.perform("DELETE FROM agents_replies WHERE key_hash = \(name)") }
      throw error
    }
  }

  static func prune(in transaction: any Transaction) throws -> Bool {
    try transaction.database.execute(
      """
      DELETE FROM agents_replies WHERE key_hash IN (
        SELECT key_hash FROM agents_replies WHERE created_at < \(transaction.now.adding(seconds: -keptSeconds)) LIMIT 250)
      """) > 0
  }

  private func claim(_ name: String, _ fingerprint: String, in transaction: any Transaction) throws -> JSON? {
    try transaction.database.lock("agents.reply \(name)")
    if let row = try transaction.database.row("SELECT * FROM agents_replies WHERE key_hash = \(name)") {
      guard try row["fingerprint"] == fingerprint else {
        throw UCPFailure(status: 409, code: "idempotency_key_reused", content: "This key was used for another request.")
      }
      if let reply: String = try row["reply"] { return try JSON(parsing: reply) }
      guard try row["created_at"] < transaction.now.adding(seconds: -Self.patienceSeconds) else {
        throw UCPFailure(
          status: 409, code: "request_in_progress", content: "The first request with this key is still running.",
          retryAfter: 1)
      }
    }
    try transaction.spend(storedBytes: 200)
    try transaction.database.perform(
      """
      INSERT INTO agents_replies (key_hash, fingerprint, created_at) VALUES (\(name), \(fingerprint), \(transaction.now))
      ON CONFLICT (key_hash) DO UPDATE SET created_at = excluded.created_at
      """)
    return nil
  }

  private func hash(_ parts: [JSON]) -> String { cryptography.sha256(parts.json.serialized).hex }
}
