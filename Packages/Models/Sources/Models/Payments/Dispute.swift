/// A buyer's bank is contesting a payment.
public struct Dispute: Codable, Equatable, Sendable {
  /// The provider's name for it.
  public var reference: String
  public var amount: Money
  /// In the provider's own words, such as `needs_response`.
  public var status: String
  public var reason: String?

  public init(reference: String, amount: Money, status: String, reason: String? = nil) {
    self.reference = reference
    self.amount = amount
    self.status = status
    self.reason = reason
  }
}
