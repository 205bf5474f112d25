import AuthInterface
import CoreServicesInterface
import Models

/// Finds the caller behind a credential. Nothing is remembered, so a revocation holds on every daemon at once.
struct Doorkeeper: AuthUseCase {
  private static let operatorCaller: Caller = .admin(keyID: "environment", name: "SHOP_ADMIN_KEY")

  let operatorKey: String?
  let tokens: TokenVault
  let keys: AdminKeyService
  let admins: AdminTokens

  func caller(for credential: String, in workflow: any WorkflowContext) async throws -> Caller {
    if isOperatorKey(credential) { return Self.operatorCaller }
    let caller: Caller? = try await workflow.read { transaction in
      if credential.hasPrefix(AdminTokens.sessionPrefix) { return try admin(inSession: credential, transaction) }
      guard credential.hasPrefix(TokenVault.Purpose.session.prefix) else {
        return try keys.caller(for: credential, in: transaction)
      }
      return try tokens.owner(of: credential, for: .session, in: transaction).map {
        .customer($0, session: tokens.hash(credential))
      }
    }
    guard let caller else { throw AuthError.unknownCredential }
    return caller
  }

  func signIn(_ request: KeySignIn, in transaction: any Transaction) throws -> AdminSession {
    if isOperatorKey(request.key) { return try admins.startSession(in: transaction, holder: operatorMark) }
    guard case .admin(let id, _, _) = try keys.caller(for: request.key, in: transaction) else {
      throw Problem(.unauthorized, field: "key", say("is unknown or revoked"))
    }
    return try admins.startSession(in: transaction) { _ in id }
  }

  private func admin(inSession token: String, _ transaction: any Transaction) throws -> Caller? {
    guard let holder = try admins.holder(of: token, startingWith: AdminTokens.sessionPrefix, in: transaction) else {
      return nil
    }
    if operatorKey != nil, holder == operatorMark(token) { return Self.operatorCaller }
    return try StaffTable(transaction).find(StaffID(rawValue: holder)).map {
      .admin(keyID: holder, name: $0.name, scopes: $0.role.scopes)
    }
      ?? keys.caller(withID: holder, in: transaction)
  }

  private func isOperatorKey(_ credential: String) -> Bool {
    operatorKey.map { tokens.cryptography.equal(Array(tokens.hash(credential).utf8), Array(tokens.hash($0).utf8)) }
      ?? false
  }

  /// It ends a session when the key changes, and tells nothing of the key without the token.
  private func operatorMark(_ token: String) -> String { tokens.hash(token + (operatorKey ?? "")) }
}
