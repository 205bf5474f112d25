import AuthInterface
import CoreServicesInterface
import Models

/// Puts customers and admin keys on the bus.
public struct AuthBuilder {
  /// Auth's tables.
  public static let migrations: Migrations = .auth

  private let operatorKey: String?
  private let publicURL: String
  private let tokens: TokenVault
  private let passwords: any PasswordHasher
  private let contracts: [Contract]
  private let authenticator: (any AuthenticatorTools)?
  private let setupToken: String?

  /// `operatorKey` is the key from the environment, which has every right and is never stored.
  /// `contracts` are the shop's: their permissions can be given to keys, and their parts join a customer's export.
  /// One-time codes need `authenticator`. Whoever has `setupToken` can become the first owner, and no first key is made.
  public init(
    operatorKey: String?, publicURL: String, cryptography: any Cryptography, passwords: any PasswordHasher,
    contracts: [Contract] = [], authenticator: (any AuthenticatorTools)? = nil, setupToken: String? = nil
  ) {
    self.setupToken = setupToken
    self.authenticator = authenticator
    self.contracts = contracts
    self.operatorKey = operatorKey
    self.publicURL = publicURL
    tokens = TokenVault(cryptography: cryptography)
    self.passwords = passwords
  }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any AuthUseCase> {
    let sessions = SessionService(tokens: tokens, passwords: passwords)
    let links = LinkService(tokens: tokens, publicURL: publicURL)
    let customers = CustomerService(tokens: tokens, contracts: contracts)
    let keys = AdminKeyService(
      tokens: tokens, hasOperatorKey: operatorKey != nil, hasSetupLink: setupToken != nil,
      contracts: contracts)
    let admins = AdminTokens(vault: tokens, publicURL: publicURL)
    let door = Doorkeeper(operatorKey: operatorKey, tokens: tokens, keys: keys, admins: admins)
    let staff = StaffService(tokens: admins, passwords: passwords, setupToken: setupToken)
    let staffSessions = StaffSessionService(tokens: admins, passwords: passwords, tools: authenticator)
    return try Feature(
      useCase: door,
      subscriptions: [
        bus.handle(CreateStaff.self, staff.create),
        bus.handle(ClaimShop.self, staff.claim),
        bus.handle(ListStaff.self, staff.list),
        bus.handle(GetStaff.self, staff.get),
        bus.handle(UpdateStaff.self, staff.update),
        bus.handle(DeleteStaff.self, staff.delete),
        bus.handle(CreateStaffLink.self, staff.createLink),
        bus.handle(IssueStaffLink.self, staff.issueLink),
        bus.handle(RequestStaffReset.self, staff.requestReset),
        bus.handle(KeySignIn.self, door.signIn),
        bus.handle(StaffSignIn.self, staffSessions.signIn),
        bus.handle(StaffSignOut.self, staffSessions.signOut),
        bus.handle(GetOwnStaff.self, staffSessions.own),
        bus.handle(ChooseStaffPassword.self, staffSessions.choosePassword),
        bus.handle(ChangeStaffPassword.self, staffSessions.changePassword),
        bus.handle(BeginTwoSteps.self, staffSessions.offer),
        bus.handle(SetTwoSteps.self, staffSessions.setTwoSteps),
        bus.handle(Register.self, sessions.register),
        bus.handle(SignIn.self, sessions.signIn),
        bus.handle(SignOut.self, sessions.signOut),
        bus.handle(ChangePassword.self, sessions.changePassword),
        bus.handle(ResetPassword.self, sessions.resetPassword),
        bus.handle(RequestPasswordReset.self, links.requestReset),
        bus.handle(RequestEmailVerification.self, links.requestVerification),
        bus.handle(IssueAccountToken.self, links.issue),
        bus.handle(WithdrawAccountToken.self, links.withdraw),
        bus.handle(CreateAccountLink.self, links.create),
        bus.handle(VerifyEmail.self, links.verify),
        bus.handle(GetOwnCustomer.self, customers.getOwn),
        bus.handle(UpdateOwnCustomer.self, customers.updateOwn),
        bus.handle(ListCustomers.self, customers.list),
        bus.handle(GetCustomer.self, customers.get),
        bus.handle(ExportCustomer.self, customers.export),
        bus.handle(LookUpCustomers.self, customers.lookUp),
        bus.handle(ImportCustomers.self, customers.import),
        bus.handle(EraseCustomer.self, customers.erase),
        bus.handle(CreateAdminKey.self, keys.create),
        bus.handle(CreateFirstAdminKey.self, keys.createFirst),
        bus.handle(ListAdminKeys.self, keys.list),
        bus.handle(ListPermissions.self, keys.listPermissions),
        bus.handle(RevokeAdminKey.self, keys.revoke),
        bus.handle(ListAdminChanges.self, keys.listChanges),
        bus.handle(PruneTokens.self) { try $0.run(in: $1) },
        bus.subscribe(to: AdminChanged.self, keys.record),
      ])
  }
}
