import AuthInterface
import CoreServicesInterface
import Models

/// Passwords and sessions. Hashing happens between transactions, so it never holds up the database's writer.
struct SessionService {
  let tokens: TokenVault
  let passwords: any PasswordHasher

  func register(_ request: Register, in workflow: any WorkflowContext) async throws -> Session {
    let hash = try await passwords.hash(request.password)
    return try await workflow.begin { transaction in
      let account = Account(
        id: transaction.newID(), email: request.email, passwordHash: hash, createdAt: transaction.now)
      guard try !AccountTable(transaction).insert([account]).isEmpty else { throw AuthError.emailTaken }
      try transaction.publish(AccountMailRequested(purpose: .verify, email: account.email, language: request.language))
      return try startSession(for: account, bringing: request.cartId, in: transaction)
    }
  }

  func signIn(_ request: SignIn, in workflow: any WorkflowContext) async throws -> Session {
    let hash = try await workflow.read { try AccountTable($0).find(email: request.email)?.chosenPasswordHash }
    guard try await passwords.verify(request.password, against: hash) else { throw AuthError.wrongEmailOrPassword }
    return try await workflow.begin { transaction in
      // The password may have changed while it was being checked.
      guard let account = try AccountTable(transaction).find(email: request.email, locking: true),
        account.passwordHash == hash
      else {
        throw AuthError.wrongEmailOrPassword
      }
      return try startSession(for: account, bringing: request.cartId, in: transaction)
    }
  }

  func signOut(_ request: SignOut, in transaction: any Transaction) throws -> Done {
    guard case .customer(let customer, let session) = transaction.caller else { throw AuthError.unknownCredential }
    try tokens.revoke(hash: session, in: transaction)
    try transaction.publish(CustomerSignedOut(customerId: customer))
    return Done()
  }

  func changePassword(_ request: ChangePassword, in workflow: any WorkflowContext) async throws -> Session {
    let known = try await workflow.read { try AccountTable($0).get($0.caller.customerID) }
    guard try await passwords.verify(request.password, against: known.passwordHash) else {
      throw AuthError.wrongPassword
    }
    let hash = try await passwords.hash(request.newPassword)
    return try await workflow.begin { transaction in
      let account = try AccountTable(transaction).get(known.id, locking: true)
      guard account.passwordHash == known.passwordHash else { throw AuthError.wrongPassword }
      return try replacePassword(of: account, with: hash, bringing: nil, in: transaction)
    }
  }

  func resetPassword(_ request: ResetPassword, in workflow: any WorkflowContext) async throws -> Session {
    guard let owner = try await workflow.read({ try tokens.owner(of: request.token, for: .reset, in: $0) }) else {
      throw AuthError.badToken
    }
    let hash = try await passwords.hash(request.password)
    return try await workflow.begin { transaction in
      var account = try AccountTable(transaction).get(owner, locking: true)
      guard try tokens.owner(of: request.token, for: .reset, in: transaction) == owner else { throw AuthError.badToken }
      // Whoever has the link reads the address's mail.
      account.isVerified = true
      return try replacePassword(of: account, with: hash, bringing: request.cartId, in: transaction)
    }
  }

  private func replacePassword(
    of account: Account, with hash: String, bringing cart: CartID?, in transaction: any Transaction
  ) throws -> Session {
    var account = account
    account.passwordHash = hash
    try AccountTable(transaction).update(account)
    try tokens.revokeAll(of: account.id, in: transaction)
    try transaction.publish(CustomerSignedOut(customerId: account.id))
    return try startSession(for: account, bringing: cart, in: transaction)
  }

  private func startSession(for account: Account, bringing cart: CartID?, in transaction: any Transaction) throws
    -> Session
  {
    let (token, expiry) = try tokens.issue(.session, to: account.id, in: transaction)
    if let email = account.subject.verifiedEmail {
      try transaction.publish(CustomerOwnsEmail(customerId: account.id, email: email))
    }
    let saved = try transaction.send(AdoptCart(customerId: account.id, guestCartId: cart)).savedCartId
    return Session(token: token, expiresAt: expiry, customerId: account.id, cartId: saved)
  }
}
