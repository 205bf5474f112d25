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

  /// `operatorKey` is the key from the environment, which has every right and is never stored.
  /// `contracts` are the shop's: their permissions can be given to keys, and their parts join a customer's export.
  public init(
    operatorKey: String?, publicURL: String, cryptography: any Cryptography, passwords: any PasswordHasher,
    contracts: [Contract] = []
  ) {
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
      tokens: tokens, hasOperatorKey: operatorKey != nil,
      permissions: Set(contracts.flatMap(\.requests).compactMap { $0.permission }))
    return try Feature(
      useCase: Doorkeeper(operatorKey: operatorKey, tokens: tokens, keys: keys),
      subscriptions: [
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
