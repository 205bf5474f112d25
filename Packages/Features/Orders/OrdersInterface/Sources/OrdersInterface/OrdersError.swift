import Models

/// Why Orders refused.
public enum OrdersError: ProblemConvertible, Equatable {
  case notFound
  /// The reason completes the sentence "The order cannot be … because".
  case notAllowed(action: String, reason: String)
  /// The reason completes a sentence about the field.
  case invalid(field: String, reason: String)
  case refundRefused(reason: String)

  public var problem: Problem {
    switch self {
    case .notFound: Problem(.notFound, say("There is no such order."))
    case .notAllowed(let action, let reason):
      Problem(.invalidState, say("The order cannot be \(action), because \(reason)."))
    case .invalid(let field, let reason): Problem(.invalid, field: field, reason)
    case .refundRefused(let reason): Problem(.paymentDeclined, say("The provider refused the refund: \(reason)"))
    }
  }
}
