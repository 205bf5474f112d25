import AuthInterface
import CoreServicesInterface
import Models

/// Finds the caller behind a credential. Nothing is remembered, so a revocation holds on every daemon at once.
struct Doorkeeper: AuthUseCase {
  let operatorKey: String?
  let tokens: TokenVault
  let keys: AdminKeyService

  func caller(for credential: String, in workflow: any WorkflowContext) async throws -> Caller {
    let hash = tokens.hash(credential)
    if let operatorKey, tokens.cryptography.equal(Array(hash.utf8), Array(tokens.hash(operatorKey).utf8)) {
      return .admin(keyID: "environment", name: "SHOP_ADMIN_KEY")
    }
    let caller: Caller? = try await workflow.read { transaction in
      guard credential.hasPrefix(TokenVault.Purpose.session.prefix) else {
        return try keys.caller(for: credential, in: transaction)
      }
      return try tokens.owner(of: credential, for: .session, in: transaction).map { .customer($0, session: hash) }
    }
    guard let caller else { throw AuthError.unknownCredential }
    return caller
  }
}
