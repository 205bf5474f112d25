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
