import AuthInterface
import CoreServicesInterface
import Models

/// What owners do about their staff. Nobody can give, change or take away a right that they lack themselves.
struct StaffService {
  let tokens: AdminTokens
  let passwords: any PasswordHasher
  let setupToken: String?

  func claim(_ request: ClaimShop, in workflow: any WorkflowContext) async throws -> AdminSession {
    guard let setupToken, tokens.vault.hash(request.token) == tokens.vault.hash(setupToken) else {
      throw Problem(.forbidden, say("This set-up link is wrong, or a newer one has replaced it."))
    }
    let hash: String = try await passwords.hash(request.password)
    return try await workflow.begin { transaction in
      let table: StaffTable = try StaffTable(locking: transaction)
      guard try !table.all().contains(where: { $0.role == .owner && $0.passwordHash != nil }) else {
        throw Problem(.conflict, say("This link has been used: the shop has an owner. Sign in instead."))
      }
      let owner: StaffRecord = try add(request.email, request.name, as: .owner, hash: hash, in: transaction)
      return try tokens.startSession(in: transaction) { _ in owner.id.rawValue }
    }
  }

  func create(_ request: CreateStaff, in workflow: any WorkflowContext) async throws -> StaffMember {
    let hash: String? = if let password = request.password { try await passwords.hash(password) } else { nil }
    return try await workflow.begin { transaction in
      try requireCallerOutranks(request.role, in: transaction)
      let member: StaffRecord = try add(request.email, request.name, as: request.role, hash: hash, in: transaction)
      if hash == nil { try transaction.publish(StaffMailRequested(email: member.email, isInvitation: true)) }
      return member.reply
    }
  }

  func list(_ request: ListStaff, in transaction: any Transaction) throws -> Page<StaffMember> {
    Page(items: try StaffTable(transaction).all().map(\.reply))
  }

  func get(_ request: GetStaff, in transaction: any Transaction) throws -> StaffMember {
    try StaffTable(transaction).get(request.staffId).reply
  }

  func update(_ request: UpdateStaff, in transaction: any Transaction) throws -> StaffMember {
    var member: StaffRecord = try take(request.staffId, in: transaction)
    if let role = request.role, role != member.role {
      try requireCallerOutranks(role, in: transaction)
      try requireAnotherOwner(besides: member, in: transaction)
      member.role = role
    }
    member.name = request.name ?? member.name
    if request.endTwoSteps == true { member.twoSteps = nil }
    try StaffTable(transaction).save(member)
    return member.reply
  }

  func delete(_ request: DeleteStaff, in transaction: any Transaction) throws -> Done {
    try requireAnotherOwner(besides: take(request.staffId, in: transaction), in: transaction)
    try tokens.endAll(of: request.staffId, in: transaction)
    try StaffTable(transaction).delete(request.staffId)
    return Done()
  }

  func createLink(_ request: CreateStaffLink, in transaction: any Transaction) throws -> StaffLink {
    try tokens.link(for: take(request.staffId, in: transaction), in: transaction)
  }

  func issueLink(_ request: IssueStaffLink, in transaction: any Transaction) throws -> IssueStaffLink.Outcome {
    IssueStaffLink.Outcome(
      link: try StaffTable(transaction).find(email: request.email).map { try tokens.link(for: $0, in: transaction) })
  }

  func requestReset(_ request: RequestStaffReset, in transaction: any Transaction) throws -> Done {
    try transaction.publish(StaffMailRequested(email: request.email, isInvitation: false))
    return Done()
  }

  private func add(
    _ email: String, _ name: String, as role: StaffMember.Role, hash: String?, in transaction: any Transaction
  ) throws -> StaffRecord {
    let table = try StaffTable(locking: transaction)
    guard try table.find(email: email) == nil else {
      throw Problem(.conflict, field: "email", say("is that of a member of staff already"))
    }
    let member = StaffRecord(
      id: transaction.newID(), email: email, name: name, role: role, passwordHash: hash, createdAt: transaction.now)
    try table.save(member)
    return member
  }

  private func take(_ id: StaffID, in transaction: any Transaction) throws -> StaffRecord {
    let member: StaffRecord = try StaffTable(locking: transaction).get(id)
    try requireCallerOutranks(member.role, in: transaction)
    return member
  }

  private func requireCallerOutranks(_ role: StaffMember.Role, in transaction: any Transaction) throws(Problem) {
    guard case .admin(_, _, let held) = transaction.caller,
      let missing = role.scopes.sorted().first(where: { !$0.isGranted(by: held) })
    else { return }
    throw Problem(.forbidden, say("The role \(role) has the right \(missing), which this key lacks."))
  }

  /// One who has only been invited may never come.
  private func requireAnotherOwner(besides member: StaffRecord, in transaction: any Transaction) throws {
    guard member.role == .owner, member.passwordHash != nil else { return }
    guard
      try StaffTable(transaction).all().contains(where: {
        $0.id != member.id && $0.role == .owner && $0.passwordHash != nil
      })
    else {
      throw Problem(.invalidState, say("This is the shop's last owner. Make someone else an owner first."))
    }
  }
}
