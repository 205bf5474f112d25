/// How a secret that a merchant can type into the admin stands.
public struct SecretStatus: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let missing: Self = "missing"
  public static let entered: Self = "entered"
  /// The daemon was started with one, which wins.
  public static let fromVariables: Self = "fromVariables"
  /// It was entered under another key than the daemon has.
  public static let unreadable: Self = "unreadable"
  /// The daemon has no key to encrypt one with.
  public static let unavailable: Self = "unavailable"
  public static let known: [Self] = [missing, entered, fromVariables, unreadable, unavailable]

  public var isInUse: Bool { self == .entered || self == .fromVariables }
  public var canBeEntered: Bool { self != .fromVariables && self != .unavailable }

  /// What a merchant must be told of it.
  public var explanation: String? {
    switch self {
    case .fromVariables: say("This is set in the variables that shopd was started with, and can be changed only there.")
    case .unreadable: say("What was entered cannot be read, since SHOP_SECRETS_KEY has changed. Enter it again.")
    case .unavailable: say("To enter this here, run shopd setup, or start shopd with SHOP_SECRETS_KEY.")
    default: nil
    }
  }
}
