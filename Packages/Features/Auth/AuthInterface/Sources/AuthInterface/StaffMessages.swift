import CoreServicesInterface
import Models

extension Field {
  fileprivate static let staffId: Field = Field("staffId", "The member of staff.")
  static let staffEmail: Field = Field(
    "email", "What they sign in with.", .length(3...254), .format(.email))
  fileprivate static let staffName: Field = Field("name", "What timelines and the log call them.", .length(1...100))
  fileprivate static let role: Field = Field("role", "What they may do.")
  static let linkToken: Field = Field("token", "The token from the link.", .length(1...255))
  static func chosen(_ name: String) -> Field { Field(name, "At least 8 characters.", .length(8...255)) }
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
