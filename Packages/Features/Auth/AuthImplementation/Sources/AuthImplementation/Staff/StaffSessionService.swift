import AuthInterface
import CoreServicesInterface
import Models

/// How staff prove who they are. Hashing happens between transactions.
struct StaffSessionService {
  let tokens: AdminTokens
  let passwords: any PasswordHasher
  let tools: (any AuthenticatorTools)?

  func signIn(_ request: StaffSignIn, in workflow: any WorkflowContext) async throws -> AdminSession {
    let known: StaffRecord? = try await workflow.read { try StaffTable($0).find(email: request.email) }
    guard try await passwords.verify(request.password, against: known?.passwordHash), let known else {
      throw AuthError.wrongEmailOrPassword
    }
    return try await change(known, in: workflow) { member, transaction in
      if member.twoSteps != nil {
        guard let code = request.code else {
          throw Problem(.unauthorized, field: "code", say("is needed too: enter the one that your app shows"))
        }
        guard try member.twoSteps?.use(code, at: transaction.now, tools: requireTools(), vault: tokens.vault) == true
        else { throw Self.wrongCode(.unauthorized) }
      }
      return try tokens.startSession(in: transaction) { _ in known.id.rawValue }
    }
  }

  func signOut(_ request: StaffSignOut, in transaction: any Transaction) throws -> Done {
    try tokens.end(request.token, in: transaction)
    return Done()
  }

  func own(_ request: GetOwnStaff, in transaction: any Transaction) throws -> StaffMember {
    try caller(in: transaction).reply
  }

  func choosePassword(_ request: ChooseStaffPassword, in workflow: any WorkflowContext) async throws -> StaffMember {
    @Sendable func holder(in transaction: any Transaction) throws -> StaffRecord {
      guard let id = try tokens.holder(of: request.token, startingWith: AdminTokens.linkPrefix, in: transaction) else {
        throw AuthError.badToken
      }
      return try StaffTable(transaction).get(StaffID(rawValue: id))
    }
    let known: StaffRecord = try await workflow.read(holder)
    let hash: String = try await passwords.hash(request.password)
    return try await change(known, in: workflow) { member, transaction in
      try tokens.endAll(of: holder(in: transaction).id, in: transaction)
      member.passwordHash = hash
      return member.reply
    }
  }

  func changePassword(_ request: ChangeStaffPassword, in workflow: any WorkflowContext) async throws -> AdminSession {
    let known: StaffRecord = try await caller(knowing: request.password, in: workflow)
    let hash: String = try await passwords.hash(request.newPassword)
    return try await change(known, in: workflow) { member, transaction in
      member.passwordHash = hash
      try tokens.endAll(of: known.id, in: transaction)
      return try tokens.startSession(in: transaction) { _ in known.id.rawValue }
    }
  }

  func offer(_ request: BeginTwoSteps, in transaction: any Transaction) throws -> BeginTwoSteps.Offer {
    let secret: String = request.secret ?? TwoSteps.letters(32, from: transaction.random)
    let site: String = String(tokens.publicURL.drop { $0 != "/" }.dropFirst(2).prefix { $0 != "/" && $0 != ":" })
      .percentEncoded
    let url: String =
      "otpauth://totp/\(site):\(try caller(in: transaction).email.percentEncoded)?secret=\(secret.percentEncoded)&issuer=\(site)"
    return BeginTwoSteps.Offer(secret: secret, url: url, qrCode: try requireTools().qrCode(of: url))
  }

  func setTwoSteps(_ request: SetTwoSteps, in workflow: any WorkflowContext) async throws -> SetTwoSteps.Recovery {
    try await change(caller(knowing: request.password, in: workflow), in: workflow) { member, transaction in
      member.twoSteps = request.secret.map { TwoSteps(secret: $0) }
      guard member.twoSteps != nil else { return SetTwoSteps.Recovery(recoveryCodes: []) }
      guard
        try member.twoSteps?.use(request.code ?? "", at: transaction.now, tools: requireTools(), vault: tokens.vault)
          == true
      else { throw Self.wrongCode(.invalid) }
      let codes: [String] = (0..<10).map { _ in
        (0..<4).map { _ in TwoSteps.letters(4, from: transaction.random) }.joined(separator: "-")
      }
      member.twoSteps?.recoveryHashes = codes.map { tokens.vault.hash(TwoSteps.normalized($0)) }
      return SetTwoSteps.Recovery(recoveryCodes: codes)
    }
  }

  private static func wrongCode(_ code: ProblemCode) -> Problem {
    Problem(code, field: "code", say("is wrong, or has been used"))
  }

  private func requireTools() throws -> any AuthenticatorTools {
    guard let tools else { throw Problem.unsupported("Signing in with two steps") }
    return tools
  }

  private func caller(in transaction: any Transaction) throws -> StaffRecord {
    guard case .admin(let id, _, _) = transaction.caller,
      let member = try StaffTable(transaction).find(StaffID(rawValue: id))
    else {
      throw Problem(
        transaction.caller == .guest ? .unauthorized : .forbidden,
        say("This is for a member of staff who is signed in."))
    }
    return member
  }

  private func caller(knowing password: String, in workflow: any WorkflowContext) async throws -> StaffRecord {
    let known: StaffRecord = try await workflow.read(caller)
    guard try await passwords.verify(password, against: known.passwordHash) else { throw AuthError.wrongPassword }
    return known
  }

  /// They may have been removed, or their password changed, while it was being checked.
  private func change<Reply: Codable & Sendable>(
    _ known: StaffRecord, in workflow: any WorkflowContext,
    _ edit: @escaping @Sendable (inout StaffRecord, any Transaction) throws -> Reply
  ) async throws -> Reply {
    try await workflow.begin { transaction in
      let table = try StaffTable(locking: transaction)
      guard var member = try table.find(known.id), member.passwordHash == known.passwordHash else {
        throw AuthError.wrongEmailOrPassword
      }
      let reply: Reply = try edit(&member, transaction)
      try table.save(member)
      return reply
    }
  }
}
