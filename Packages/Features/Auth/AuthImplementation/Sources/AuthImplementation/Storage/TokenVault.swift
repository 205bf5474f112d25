import CoreServicesInterface
import Models

/// Customers' tokens. Each has 256 random bits, so a fast hash is enough, and only that is stored.
struct TokenVault {
  enum Purpose: String, SQLConvertible {
    case session, reset, verify

    var seconds: Int {
      switch self {
      case .session: 30 * 86_400
      case .reset: 3600
      case .verify: 3 * 86_400
      }
    }

    var prefix: String { "shop\(rawValue)_" }
  }

  let cryptography: any Cryptography

  func hash(_ secret: String) -> String { cryptography.sha256(Array(secret.utf8)).hex }

  func issue(_ purpose: Purpose, to customer: CustomerID, lasting seconds: Int? = nil, in transaction: any Transaction)
    throws -> (
      token: String, expiresAt: Timestamp
    )
  {
    let (token, expiry) = (
      purpose.prefix + transaction.random.bytes(32).hex, transaction.now.adding(seconds: seconds ?? purpose.seconds)
    )
    try transaction.spend(storedBytes: 300)
    try transaction.database.perform(
      "INSERT INTO auth_tokens (hash, purpose, customer_id, expires_at) VALUES (\(hash(token)), \(purpose), \(customer), \(expiry))"
    )
    return (token, expiry)
  }

  /// Whose it is, if it still works.
  func owner(of token: String, for purpose: Purpose, in transaction: any Transaction) throws -> CustomerID? {
    try transaction.database.row(
      "SELECT customer_id FROM auth_tokens WHERE hash = \(hash(token)) AND purpose = \(purpose) AND expires_at > \(transaction.now)"
    )?["customer_id"]
  }

  func count(_ purpose: Purpose, of customer: CustomerID, in transaction: any Transaction) throws -> Int {
    try transaction.database.row(
      """
      SELECT COUNT(*) AS live FROM auth_tokens
      WHERE customer_id = \(customer) AND purpose = \(purpose) AND expires_at > \(transaction.now)
      """)?["live"] ?? 0
  }

  func revoke(hash: String, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM auth_tokens WHERE hash = \(hash)")
  }

  /// Ends all of a customer's tokens, or all of one purpose.
  func revokeAll(of customer: CustomerID, for purpose: Purpose? = nil, in transaction: any Transaction) throws {
    var statement: SQL = "DELETE FROM auth_tokens WHERE customer_id = \(customer)"
    if let purpose { statement += " AND purpose = \(purpose)" }
    try transaction.database.perform(statement)
  }
}
