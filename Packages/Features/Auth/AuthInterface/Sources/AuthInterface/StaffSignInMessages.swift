import CoreServicesInterface
import Models

extension Field {
  fileprivate static let present: Field = Field("password", "Your present password.")
}

/// Signs a member of staff in.
public struct StaffSignIn: Workflow {
  public static let declaration: Declaration<AdminSession> = .init(
    "staff.login", "Signs a member of staff in. The token is sent as a key is.", access: .anyone,
    route: Route(.post, "/v1/staff/login"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [
    .staffEmail, Field("password", "Their password."),
    Field("code", "From their app, or a recovery code, if they have two steps.", .length(1...64)),
  ]

  public var email: String
  public var password: String
  public var code: String?

  public init(email: String, password: String, code: String? = nil) {
    self.email = email
    self.password = password
    self.code = code
  }
}

/// Trades a key for a session, so that a browser need not keep the key.
public struct KeySignIn: Command {
  public static let declaration: Declaration<AdminSession> = .init(
    "adminKey.login", "Gives a session with an admin key's rights.", access: .anyone,
    route: Route(.post, "/v1/staff/key-login"), carriesSecret: true, rateLimit: .wrongKeys)
  public static let fields: [Field] = [Field("key", "An admin key.", .length(1...1024))]

  public var key: String

  public init(key: String) {
    self.key = key
  }
}

/// Ends a session.
public struct StaffSignOut: Command {
  public static let declaration: Declaration<Done> = .init(
    "staff.logout", "Ends an admin's session.", access: .anyone, route: Route(.post, "/v1/staff/logout"),
    carriesSecret: true)
  public static let fields: [Field] = [Field("token", "The session's.", .length(1...1024))]

  public var token: String

  public init(token: String) {
    self.token = token
  }
}

/// It answers alike whether or not the address is known.
public struct RequestStaffReset: Command {
  public static let declaration: Declaration<Done> = .init(
    "staff.requestReset", "Mails a member of staff a link to choose a new password.", access: .anyone,
    route: Route(.post, "/v1/staff/reset-requests"), rateLimit: .accountMail)
  public static let fields: [Field] = [.staffEmail]

  public var email: String

  public init(email: String) {
    self.email = email
  }
}

/// Uses a link. It ends every session, and leaves a second step in force.
public struct ChooseStaffPassword: Workflow {
  public static let declaration: Declaration<StaffMember> = .init(
    "staff.choosePassword", "Sets a password, with the token of an invitation or a reset.", access: .anyone,
    route: Route(.post, "/v1/staff/password"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [.linkToken, .chosen("password")]

  public var token: String
  public var password: String

  public init(token: String, password: String) {
    self.token = token
    self.password = password
  }
}

/// Reads whoever is signed in.
public struct GetOwnStaff: Query {
  public static let declaration: Declaration<StaffMember> = .init(
    "staff.me", "Shows the member of staff who is signed in.", access: .anyone, route: Route(.get, "/v1/staff/me"))

  public init() {}
}

/// Changes one's own password, and ends every other session.
public struct ChangeStaffPassword: Workflow {
  public static let declaration: Declaration<AdminSession> = .init(
    "staff.changePassword", "Changes your password, and signs your other devices out.", access: .anyone,
    route: Route(.post, "/v1/staff/me/password"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [.present, .chosen("newPassword")]

  public var password: String
  public var newPassword: String

  public init(password: String, newPassword: String) {
    self.password = password
    self.newPassword = newPassword
  }
}

/// Offers a secret for an authenticator app. It stores nothing.
public struct BeginTwoSteps: Command {
  /// What the app is given.
  public struct Offer: Codable, Equatable, Sendable {
    /// In base 32.
    public var secret: String
    public var url: String
    /// The URL as a QR code: a row of `1` and `0` for each row of squares.
    public var qrCode: [String]

    public init(secret: String, url: String, qrCode: [String]) {
      self.secret = secret
      self.url = url
      self.qrCode = qrCode
    }
  }

  public static let declaration: Declaration<Offer> = .init(
    "staff.beginTwoSteps", "Gives a secret for an authenticator app.", access: .anyone,
    route: Route(.post, "/v1/staff/me/two-steps/offer"), carriesSecret: true)
  public static let fields: [Field] = [
    Field("secret", "One that was offered before, to have it shown again.", .length(32...32))
  ]

  public var secret: String?

  public init(secret: String? = nil) {
    self.secret = secret
  }
}

/// Switches the second step on or off.
public struct SetTwoSteps: Workflow {
  /// Each works once, in place of the app's code.
  public struct Recovery: Codable, Equatable, Sendable {
    public var recoveryCodes: [String]

    public init(recoveryCodes: [String]) {
      self.recoveryCodes = recoveryCodes
    }
  }

  public static let declaration: Declaration<Recovery> = .init(
    "staff.setTwoSteps", "Switches one-time codes on, and gives recovery codes; or with no secret, off.",
    access: .anyone, route: Route(.post, "/v1/staff/me/two-steps"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [
    .present, Field("secret", "The one that was offered.", .length(32...32)),
    Field("code", "What the app now shows for it.", .length(1...64)),
  ]

  public var password: String
  public var secret: String?
  public var code: String?

  public init(password: String, secret: String? = nil, code: String? = nil) {
    self.password = password
    self.secret = secret
    self.code = code
  }
}

/// Asked by Notifications for each attempt to mail a link, so that none is ever stored.
public struct IssueStaffLink: Command {
  /// Absent if nobody has the address.
  public struct Outcome: Codable, Equatable, Sendable {
    public var link: StaffLink?

    public init(link: StaffLink? = nil) {
      self.link = link
    }
  }

  public static let declaration: Declaration<Outcome> = .init(
    internal: "staff.issueLink", "Makes a link for the member of staff with an address.")

  public var email: String

  public init(email: String) {
    self.email = email
  }
}

/// A member of staff is to be mailed a link.
public struct StaffMailRequested: Event, Equatable {
  public static let name: String = "staff.mailRequested"

  public var email: String
  public var isInvitation: Bool

  public init(email: String, isInvitation: Bool) {
    self.email = email
    self.isInvitation = isInvitation
  }
}
