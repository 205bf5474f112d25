/// How much of something one client may use: `burst` at once, and one more every `refillSeconds`.
public struct RateLimit: Hashable, Sendable {
  /// Wrong passwords and tokens.
  public static let signIn: RateLimit = RateLimit(name: "failed sign-ins", burst: 20, refillSeconds: 60)
  /// Requests that send mail, and so count when they succeed too.
  public static let accountMail: RateLimit = RateLimit(
    name: "registrations and resets", burst: 20, refillSeconds: 180, forgivesSuccess: false)
  public static let code: RateLimit = RateLimit(name: "refused codes", burst: 20, refillSeconds: 60)
  public static let payment: RateLimit = RateLimit(name: "failed payments", burst: 30, refillSeconds: 60)
  /// Stock holds. Checkout spends a share of one as a hold starts or grows longer, and a paid order gives back
  /// the time that it did not use.
  public static let holding: RateLimit = RateLimit(
    name: "unpaid checkouts", burst: 30, refillSeconds: 2400, forgivesSuccess: false)

  /// Completes the sentence "Too many …".
  public let name: String
  public let burst: Int
  public let refillSeconds: Int
  /// Whether a request that succeeds costs nothing.
  public var forgivesSuccess: Bool = true
}
