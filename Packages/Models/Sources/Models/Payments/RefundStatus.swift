/// How a refund stands.
public struct RefundStatus: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// The provider has not yet answered. It is asked until it does.
  public static let requested: Self = "requested"
  /// The provider has accepted it, and the money is on its way.
  public static let pending: Self = "pending"
  public static let succeeded: Self = "succeeded"
  /// The money stayed with the shop. This can follow any other status.
  public static let failed: Self = "failed"
  public static let known: [Self] = [requested, pending, succeeded, failed]

  /// Whether the money has gone back, or is on its way.
  public var isAccepted: Bool { self == .pending || self == .succeeded }
}
