import Models

/// Why Payments refused.
public enum PaymentsError: ProblemConvertible, Equatable {
  case unknownProvider(ProviderID, offered: [ProviderID])
  /// A gateway cannot take the charge. The reason completes a sentence about the field.
  case unacceptable(field: String, reason: String)

  case unverifiedEvent(reason: String)
  case providerUnreachable
  case notManual
  case refundTooLarge(left: Money)

  /// What a gateway says of every event, unless it has a way to read them.
  public static let sendsNoEvents: Self = .unverifiedEvent(reason: "this provider sends none")

  public var problem: Problem {
    switch self {
    case .unverifiedEvent(let reason): Problem(.malformed, say("The event cannot be verified: \(reason)."))
    case .providerUnreachable: Problem(.unavailable, say("The payment provider did not answer."))
    case .notManual: Problem(.invalidState, say("Only its provider can say that this payment has arrived."))
    case .refundTooLarge(let left):
      Problem(.invalid, field: "amount", say("is more than the \(left) that is left to refund"))
    case .unknownProvider(let provider, let offered):
      Problem(
        .invalid, field: "payment.provider",
        say(
          "\(provider.rawValue.quoted) is not offered; this shop takes \(offered.isEmpty ? "none" : offered.map(\.rawValue).joined(separator: ", "))"
        )
      )
    case .unacceptable(let field, let reason): Problem(.invalid, field: field, reason)
    }
  }
}
