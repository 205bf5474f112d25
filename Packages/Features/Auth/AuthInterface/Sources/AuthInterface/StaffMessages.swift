import CoreServicesInterface
import Models

/// Names a member of staff.
public struct StaffID: RandomID, SQLConvertible {
  public static let prefix: String = "staff"

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Someone who works in the admin.
public struct StaffMember: Codable, Equatable, Sendable {
  /// What they may do.
  public struct Role: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    /// Everything.
    public static let owner: Self = "owner"
    /// All but staff, keys, webhooks, backups, and the settings of mail and payments.
    public static let manager: Self = "manager"
    /// Orders, returns, refunds, gift cards and customers.
    public static let support: Self = "support"
    /// Sending orders, and stock.
    public static let packer: Self = "packer"
    /// Reading orders, payments and reports.
    public static let accountant: Self = "accountant"
    public static let known: [Self] = [owner, manager, support, packer, accountant]

    /// Its rights, as a key would have them.
    public var scopes: Set<Scope> {
      func rights(reading: [Permission], writing: [Permission] = []) -> Set<Scope> {
        Set(
          reading.map { Scope($0, writes: false) } + writing.map { Scope($0, writes: true) } + [
            Scope(.catalog, writes: false)
          ])
      }
      return switch self {
      case .owner: Set(Scope.known)
      case .manager: [Scope(.catalog, writes: true), Scope(.orders, writes: true), Scope(.shop, writes: true)]
      case .support: rights(reading: [.viewOrders, .customers], writing: [.fulfill, .editOrders, .money, .giftCards])
      case .packer: rights(reading: [.viewOrders], writing: [.fulfill, .stock])
      case .accountant: rights(reading: [.viewOrders, .money, .giftCards, .reports])
      default: []
      }
    }
  }

  public var id: StaffID
  public var email: String
  public var name: String
  public var role: Role
  /// Until they have chosen a password.
  public var isInvited: Bool
  /// Whether signing in takes a one-time code too.
  public var hasTwoSteps: Bool
  public var createdAt: Timestamp

  public init(
    id: StaffID, email: String, name: String, role: Role, isInvited: Bool, hasTwoSteps: Bool, createdAt: Timestamp
  ) {
    self.id = id
    self.email = email
    self.name = name
    self.role = role
    self.isInvited = isInvited
    self.hasTwoSteps = hasTwoSteps
    self.createdAt = createdAt
  }
}

/// What stands in for a key, until it expires or its holder is removed.
public struct AdminSession: Codable, Equatable, Sendable {
  public var token: String
  public var expiresAt: Timestamp

  public init(token: String, expiresAt: Timestamp) {
    self.token = token
    self.expiresAt = expiresAt
  }
}

/// Lets a member of staff choose a password, once.
public struct StaffLink: Codable, Equatable, Sendable {
  public var url: String
  public var token: String
  public var email: String
  public var expiresAt: Timestamp

  public init(url: String, token: String, email: String, expiresAt: Timestamp) {
    self.url = url
    self.token = token
    self.email = email
    self.expiresAt = expiresAt
  }
}

extension Field {
  fileprivate static let staffId: Field = Field("staffId", "The member of staff.")
  fileprivate static let staffEmail: Field = Field(
    "email", "What they sign in with.", .length(3...254), .format(.email))
  fileprivate static let staffName: Field = Field("name", "What timelines and the log call them.", .length(1...100))
  fileprivate static let role: Field = Field("role", "What they may do.")
  fileprivate static let linkToken: Field = Field("token", "The token from the link.", .length(1...255))
  fileprivate static func chosen(_ name: String) -> Field { Field(name, "At least 8 characters.", .length(8...255)) }
  fileprivate static let present: Field = Field("password", "Your present password.")
}

/// Adds a member of staff.
public struct CreateStaff: Workflow {
  public static let declaration: Declaration<StaffMember> = .init(
    "staff.create", "Adds a member of staff, and without a password mails them an invitation.",
    access: .admin(.settings), route: Route(.post, "/v1/admin/staff", status: 201), carriesSecret: true)
  public static let fields: [Field] = [.staffEmail, .staffName, .role, .chosen("password")]

  public var email: String
  public var name: String
  public var role: StaffMember.Role
  public var password: String?

  public init(email: String, name: String, role: StaffMember.Role, password: String? = nil) {
    self.email = email
    self.name = name
    self.role = role
    self.password = password
  }
}

/// Makes the first owner, with the token that `shopd setup` printed. It works only while the shop has none.
public struct ClaimShop: Workflow {
  public static let declaration: Declaration<AdminSession> = .init(
    "staff.claimShop", "Makes the first owner, with the token of the set-up link, and signs them in.", access: .anyone,
    route: Route(.post, "/v1/staff/first-owner"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [.linkToken, .staffEmail, .staffName, .chosen("password")]

  public var token: String
  public var email: String
  public var name: String
  public var password: String

  public init(token: String, email: String, name: String, password: String) {
    self.token = token
    self.email = email
    self.name = name
    self.password = password
  }
}

/// Lists the staff.
public struct ListStaff: Query {
  public static let declaration: Declaration<Page<StaffMember>> = .init(
    "staff.list", "Lists the staff.", access: .admin(.settings), route: Route(.get, "/v1/admin/staff"))

  public init() {}
}

/// Reads a member of staff.
public struct GetStaff: Query {
  public static let declaration: Declaration<StaffMember> = .init(
    "staff.get", "Shows a member of staff.", access: .admin(.settings), route: Route(.get, "/v1/admin/staff/{staffId}"))
  public static let fields: [Field] = [.staffId]

  public var staffId: StaffID

  public init(staffId: StaffID) {
    self.staffId = staffId
  }
}

/// Changes a name or a role, which holds from their next request.
public struct UpdateStaff: Command {
  public static let declaration: Declaration<StaffMember> = .init(
    "staff.update", "Changes a member of staff's name or role.", access: .admin(.settings),
    route: Route(.patch, "/v1/admin/staff/{staffId}"))
  public static let fields: [Field] = [
    .staffId, .staffName, .role,
    Field("endTwoSteps", "Whether to switch their one-time codes off, as when their phone is lost."),
  ]

  public var staffId: StaffID
  public var name: String?
  public var role: StaffMember.Role?
  public var endTwoSteps: Bool?

  public init(staffId: StaffID, name: String? = nil, role: StaffMember.Role? = nil, endTwoSteps: Bool? = nil) {
    self.staffId = staffId
    self.name = name
    self.role = role
    self.endTwoSteps = endTwoSteps
  }
}

/// Removes a member of staff, and ends their sessions.
public struct DeleteStaff: Command {
  public static let declaration: Declaration<Done> = .init(
    "staff.delete", "Removes a member of staff, unless they are the last owner.", access: .admin(.settings),
    route: Route(.delete, "/v1/admin/staff/{staffId}"))
  public static let fields: [Field] = [.staffId]

  public var staffId: StaffID

  public init(staffId: StaffID) {
    self.staffId = staffId
  }
}

/// For a shop that sends no mail.
public struct CreateStaffLink: Command {
  public static let declaration: Declaration<StaffLink> = .init(
    "staff.createLink", "Makes the link with which a member of staff chooses a password.", access: .admin(.settings),
    route: Route(.post, "/v1/admin/staff/{staffId}/links"), carriesSecret: true)
  public static let fields: [Field] = [.staffId]

  public var staffId: StaffID

  public init(staffId: StaffID) {
    self.staffId = staffId
  }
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
