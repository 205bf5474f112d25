import CoreServicesInterface
import Models

/// Deletes the sessions and links that have expired.
struct PruneTokens: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "auth.prune", "Deletes expired sessions and links.")

  func run(in transaction: any Transaction) throws -> Bool {
    try transaction.database.perform("DELETE FROM auth_admin_tokens WHERE expires_at <= \(transaction.now)")
    return try transaction.database.execute(
      """
      DELETE FROM auth_tokens WHERE hash IN (
        SELECT hash FROM auth_tokens WHERE expires_at <= \(transaction.now) LIMIT 1000 \(.skipLocked))
      """) > 0
  }
}
