import Models

extension Contract {
  /// Auth's messages.
  public static let auth: Contract = Contract(
    feature: "Auth",
    requests: [
      CreateStaff.self, ClaimShop.self, ListStaff.self, GetStaff.self, UpdateStaff.self, DeleteStaff.self,
      CreateStaffLink.self,
      StaffSignIn.self, KeySignIn.self, StaffSignOut.self,
      RequestStaffReset.self, ChooseStaffPassword.self, GetOwnStaff.self, ChangeStaffPassword.self,
      BeginTwoSteps.self, SetTwoSteps.self, IssueStaffLink.self,
      Register.self, SignIn.self, SignOut.self, ChangePassword.self, RequestPasswordReset.self, ResetPassword.self,
      RequestEmailVerification.self, VerifyEmail.self, GetOwnCustomer.self, UpdateOwnCustomer.self,
      ListCustomers.self, GetCustomer.self, CreateAccountLink.self, ExportCustomer.self, EraseCustomer.self,
      CreateAdminKey.self, ListAdminKeys.self, RevokeAdminKey.self, ListAdminChanges.self, ListPermissions.self,
      CreateFirstAdminKey.self, IssueAccountToken.self, WithdrawAccountToken.self, AdoptCart.self,
      ExportCustomerCarts.self,
      ExportCustomerCheckouts.self,
      ExportCustomerOrders.self, LookUpCustomers.self, ImportCustomers.self,
    ],
    events: [
      CustomersCreated.self, CustomerUpdated.self,
      StaffMailRequested.self, AccountMailRequested.self, CustomerSignedOut.self, CustomerOwnsEmail.self,
      CustomerErased.self,
    ])
}

extension Field {
  fileprivate static let email: Field = Field(
    "email", "The account's address, whatever the case.", .length(3...254), .format(.email))
  fileprivate static let cartId: Field = Field("cartId", "The guest's cart, to merge into the saved one.")
  fileprivate static let token: Field = Field("token", "The token from the link in the mail.", .length(1...255))
  fileprivate static func newPassword(_ name: String) -> Field {
    Field(name, "At least 8 characters.", .length(8...255))
  }
}

/// A customer's session on one device.
public struct Session: Codable, Equatable, Sendable {
  /// Send it as `Authorization: Bearer`. It cannot be read again.
  public var token: String
  public var expiresAt: Timestamp
  public var customerId: CustomerID
  /// The customer's saved cart, if they have one.
  public var cartId: CartID?

  public init(token: String, expiresAt: Timestamp, customerId: CustomerID, cartId: CartID? = nil) {
    self.token = token
    self.expiresAt = expiresAt
    self.customerId = customerId
    self.cartId = cartId
  }
}

/// Makes an account, signs it in, and mails a link to verify its address.
public struct Register: Workflow {
  public static let declaration: Declaration<Session> = .init(
    "auth.register", "Makes an account, and signs in.", access: .anyone,
    route: Route(.post, "/v1/auth/register", status: 201),
    carriesSecret: true, rateLimit: .accountMail)
  public static let fields: [Field] = [.email, .newPassword("password"), .cartId, .language]

  public var email: String
  public var password: String
  public var cartId: CartID?
  public var language: String?

  public init(email: String, password: String, cartId: CartID? = nil, language: String? = nil) {
    self.email = email
    self.password = password
    self.cartId = cartId
    self.language = language
  }
}

/// Starts a session. An unknown address and a wrong password get the same refusal, in the same time.
public struct SignIn: Workflow {
  public static let declaration: Declaration<Session> = .init(
    "auth.login", "Signs in.", access: .anyone, route: Route(.post, "/v1/auth/login"), carriesSecret: true,
    rateLimit: .signIn)
  public static let fields: [Field] = [.email, Field("password", "The account's password."), .cartId]

  public var email: String
  public var password: String
  public var cartId: CartID?

  public init(email: String, password: String, cartId: CartID? = nil) {
    self.email = email
    self.password = password
    self.cartId = cartId
  }
}

/// Ends this device's session.
public struct SignOut: Command {
  public static let declaration: Declaration<Done> = .init(
    "auth.logout", "Signs this device out.", access: .customer, route: Route(.post, "/v1/auth/logout"))

  public init() {}
}

/// Ends every session, and starts a new one for this device.
public struct ChangePassword: Workflow {
  public static let declaration: Declaration<Session> = .init(
    "auth.changePassword", "Changes the password, and signs every other device out.", access: .customer,
    route: Route(.post, "/v1/auth/change-password"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [Field("password", "The present password."), .newPassword("newPassword")]

  public var password: String
  public var newPassword: String

  public init(password: String, newPassword: String) {
    self.password = password
    self.newPassword = newPassword
  }
}

/// Mails a link, if the address has an account. The reply is the same either way.
public struct RequestPasswordReset: Command {
  public static let declaration: Declaration<Done> = .init(
    "auth.requestReset", "Mails a link for choosing a new password.", access: .anyone,
    route: Route(.post, "/v1/auth/request-reset"), rateLimit: .accountMail)
  public static let fields: [Field] = [.email, .language]

  public var email: String
  public var language: String?

  public init(email: String, language: String? = nil) {
    self.email = email
    self.language = language
  }
}

/// Sets the password from a mailed link, ends every session, and starts a new one.
public struct ResetPassword: Workflow {
  public static let declaration: Declaration<Session> = .init(
    "auth.resetPassword", "Chooses a new password, with the token from a reset link.", access: .anyone,
    route: Route(.post, "/v1/auth/reset-password"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [.token, .newPassword("password"), .cartId]

  public var token: String
  public var password: String
  public var cartId: CartID?

  public init(token: String, password: String, cartId: CartID? = nil) {
    self.token = token
    self.password = password
    self.cartId = cartId
  }
}

/// Mails the link that verifies the address, again.
public struct RequestEmailVerification: Command {
  public static let declaration: Declaration<Done> = .init(
    "auth.requestVerification", "Mails a link that verifies the address.", access: .customer,
    route: Route(.post, "/v1/auth/request-verification"), rateLimit: .accountMail)
  public static let fields: [Field] = [.language]

  public var language: String?

  public init(language: String? = nil) { self.language = language }
}

/// Verifies the address. It needs the session too, so that a stranger who registered it gains nothing from its owner's click.
public struct VerifyEmail: Command {
  public static let declaration: Declaration<Customer> = .init(
    "auth.verifyEmail", "Verifies the address, and adds its guest orders to the account.", access: .customer,
    route: Route(.post, "/v1/auth/verify-email"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [.token]

  public var token: String

  public init(token: String) {
    self.token = token
  }
}
