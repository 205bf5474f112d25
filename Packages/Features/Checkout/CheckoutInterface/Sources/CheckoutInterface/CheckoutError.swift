import Models

/// Why Checkout refused.
public enum CheckoutError: ProblemConvertible, Equatable {
  case notFound
  case unknownCart
  case emptyCart
  /// The line at this index asks for more than there is, or for something that is no longer sold.
  case outOfStock(line: Int, variant: String, available: Int)
  case totalTooLarge(line: Int)
  case codeExhausted(CodeStatus)
  case missing(field: String, because: String)
  case undeliverable(field: String, Country)
  case unknownShippingMethod(String, offered: [String])
  case totalChanged(expected: Money, actual: Money, Currency)
  case paymentInProgress
  case paymentDeclined(reason: String)
  case providerUnreachable
  case ended(Checkout.Status)

  public var problem: Problem {
    switch self {
    case .notFound: Problem(.notFound, say("There is no such checkout."))
    case .unknownCart: Problem(.invalid, field: "cartId", say("is not a cart"))
    case .emptyCart: Problem(.invalid, say("The cart is empty."))
    case .outOfStock(let line, let variant, let available):
      Problem(
        .outOfStock, field: "lines[\(line)]", say("is more than there is: \(variant.quoted) has \(available) left"))
    case .totalTooLarge(let line):
      Problem(.invalid, field: "lines[\(line)]", say("takes the total beyond \(Limits.amount)"))
    case .codeExhausted(let code):
      Problem(
        .codeExhausted, say("\(code.code.quoted): \(code.detail ?? "") Remove it from the cart to go on without it."))
    case .missing(let field, let reason): Problem(.invalid, field: field, say("is required, because \(reason)"))
    case .undeliverable(let field, let country):
      Problem(.undeliverable, field: field, say("is a place in \(country) that this cart cannot be delivered to"))
    case .unknownShippingMethod(let method, let offered):
      Problem(
        .invalid, field: "shippingMethod",
        say("\(method.quoted) is not on offer; choose from \(offered.joined(separator: ", "))"))
    case .totalChanged(let expected, let actual, let currency):
      Problem(
        .totalChanged, field: "expectedTotal",
        say(
          "is \(currency.format(expected)), but the total is now \(currency.format(actual)) (\(actual)); nothing was charged"
        )
      )
    case .paymentInProgress:
      Problem(
        .paymentInProgress, say("A payment is under way. Send checkout.cancelPayment before changing the checkout."))
    case .paymentDeclined(let reason): Problem(.paymentDeclined, reason)
    case .providerUnreachable:
      Problem(.unavailable, say("The payment provider has not confirmed that the payment is stopped."))
    case .ended(let status): Problem(.invalidState, say("The checkout is \(status)."))
    }
  }
}
