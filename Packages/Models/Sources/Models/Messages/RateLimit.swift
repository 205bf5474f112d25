/// How much of something one client may use: `burst` at once, and one more every `refillSeconds`.
public struct RateLimit: Hashable, Sendable {
  /// Wrong passwords and tokens.
  public static let signIn: RateLimit = RateLimit(name: "failed sign-ins", burst: 20, refillSeconds: 60)
  /// Requests that send mail, and so count when they succeed too.
  public static let accountMail: RateLimit = RateLimit(
    name: "registrations and resets", burst: 20, refillSeconds: 180, forgivesSuccess: false)
  public static let code: RateLimit = RateLimit(name: "refused codes", burst: 20, refillSeconds: 60)
  public static let payment: RateLimit = RateLimit(name: "failed payments", burst: 30, refillSeconds: 60)
  /// Each takes the shop a tenth of a second.
  public static let printing: RateLimit = RateLimit(
    name: "PDF files", burst: 30, refillSeconds: 10, forgivesSuccess: false)
  /// Credentials that belong to nobody.
  public static let wrongKeys: RateLimit = RateLimit(name: "wrong keys", burst: 20, refillSeconds: 60)
  /// Requests that make the shop call a payment provider, whose own limits all shoppers share.
  public static let providerCalls: RateLimit = RateLimit(
    name: "calls to the payment provider", burst: 120, refillSeconds: 1, forgivesSuccess: false)
  /// Mebibytes of carts, checkouts and kept replies.
  public static let storage: RateLimit = RateLimit(
    name: "stored changes", burst: 32, refillSeconds: 300, forgivesSuccess: false)
  /// The part of ``storage`` that large changes may take, so that they leave room for ordinary ones.
  public static let largeStorage: RateLimit = RateLimit(
    name: "large changes", burst: 16, refillSeconds: 600, forgivesSuccess: false)
  /// Stock holds. Checkout spends a share of one as a hold starts or grows longer, and a paid order or a cancelled
  /// checkout gives back the time that it did not use.
  public static let holding: RateLimit = RateLimit(
    name: "unpaid checkouts", burst: 30, refillSeconds: 2400, forgivesSuccess: false)

  /// Completes the sentence "Too many …".
  public let name: String
  public let burst: Int
  public let refillSeconds: Int
  /// Whether a request that succeeds costs nothing.
  public var forgivesSuccess: Bool
  private let file: String
  private let line: Int

  /// Make each limit once, as a constant. The place where it is made tells it from any other of the same name.
  ///
  /// `burst` is kept within 1 to a million, and `refillSeconds` within a second to a year.
  public init(
    name: String, burst: Int, refillSeconds: Int, forgivesSuccess: Bool = true, file: String = #fileID,
    line: Int = #line
  ) {
    self.name = name
    self.burst = min(max(burst, 1), 1_000_000)
    self.refillSeconds = min(max(refillSeconds, 1), 366 * 86_400)
    self.forgivesSuccess = forgivesSuccess
    self.file = file
    self.line = line
  }
}
