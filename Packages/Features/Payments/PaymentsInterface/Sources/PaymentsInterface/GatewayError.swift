/// A failure that a gateway can explain. Whatever else it throws is simply an unknown outcome.
public enum GatewayError: Error, Equatable, CustomStringConvertible {
  /// The provider wants fewer requests, and may have said for how long.
  case busy(seconds: Int?)
  /// The shop's key is wrong, or may not do this. The merchant is shown the cause, so it holds no secret.
  case keyRefused(cause: String)
  /// The provider will not begin the payment. The cause is for the merchant, and the reason for the shopper.
  case chargeRefused(cause: String, reason: String)
  /// The shop's key reaches no such payment, though real money may be on its way. The merchant is shown the cause.
  case paymentMissing(cause: String)

  public var description: String {
    switch self {
    case .busy: "The provider has had too many requests."
    case .keyRefused(let cause), .chargeRefused(let cause, _), .paymentMissing(let cause): cause
    }
  }
}
