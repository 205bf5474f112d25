import AuthInterface
import CoreServicesInterface
import Models

/// Admins' sessions and links. Only their hashes are stored, each with the id of its member of staff or its key.
struct AdminTokens {
  static let sessionPrefix: String = "shopadmin_"
  static let linkPrefix: String = "shopstaff_"
  private static let sessionSeconds: Int = 12 * 3600
  private static let linkSeconds: Int = 3 * 86_400

  let vault: TokenVault
  let publicURL: String

  /// `holder` is given the token.
  func startSession(in transaction: any Transaction, holder: (String) -> String) throws -> AdminSession {
    let session = AdminSession(
      token: Self.sessionPrefix + transaction.random.bytes(32).hex,
      expiresAt: transaction.now.adding(seconds: Self.sessionSeconds))
    try store(session.token, of: holder(session.token), until: session.expiresAt, in: transaction)
    return session
  }

  func link(for member: StaffRecord, in transaction: any Transaction) throws -> StaffLink {
    let (token, expiry): (String, Timestamp) = (
      Self.linkPrefix + transaction.random.bytes(32).hex, transaction.now.adding(seconds: Self.linkSeconds)
    )
    try store(token, of: member.id.rawValue, until: expiry, in: transaction)
    return StaffLink(
      url: publicURL + AdminSignInScreen(token: token).url, token: token, email: member.email, expiresAt: expiry)
  }

  func holder(of token: String, startingWith prefix: String, in transaction: any Transaction) throws -> String? {
    guard token.hasPrefix(prefix) else { return nil }
    return try transaction.database.row(
      "SELECT holder FROM auth_admin_tokens WHERE hash = \(vault.hash(token)) AND expires_at > \(transaction.now)")?[
        "holder"]
  }

  func end(_ token: String, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM auth_admin_tokens WHERE hash = \(vault.hash(token))")
  }

  func endAll(of member: StaffID, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM auth_admin_tokens WHERE holder = \(member)")
  }

  private func store(_ token: String, of holder: String, until expiry: Timestamp, in transaction: any Transaction)
    throws
  {
    try transaction.database.perform(
      "INSERT INTO auth_admin_tokens (hash, holder, expires_at) VALUES (\(vault.hash(token)), \(holder), \(expiry))")
  }
}
