import Models

/// Why Cart refused. A `field` is the place in the request that is at fault.
public enum CartError: ProblemConvertible, Equatable {
  case notFound
  /// The variant in the path is unknown.
  case variantNotFound(VariantReference)

  /// It does not say which variant, since a draft's title is not public.
  case notOnSale(field: String)
  case noPrice(variant: String, Currency, field: String)
  case outOfStock(variant: String, available: Int, field: String)
  case quantityTooLarge(field: String)
  case totalTooLarge(field: String)
  case tooManyLines
  case tooManyCodes
  case codeRejected(CodeStatus)
  case paymentInProgress

  public var problem: Problem {
    switch self {
    case .notFound: Problem(.notFound, say("There is no such cart."))
    case .variantNotFound(let variant):
      Problem(.notFound, say("No variant has the id or SKU \(variant.rawValue.quoted)."))

    case .notOnSale(let field): Problem(.invalid, field: field, say("is not for sale"))
    case .noPrice(let variant, let currency, let field):
      Problem(.invalid, field: field, say("\(variant.quoted) has no price in \(currency)"))
    case .outOfStock(let variant, let available, let field):
      Problem(.outOfStock, field: field, say("is more than there is: \(variant.quoted) has \(available) left"))
    case .quantityTooLarge(let field):
      Problem(.invalid, field: field, say("would make a line of more than \(Limits.lineQuantity)"))
    case .totalTooLarge(let field): Problem(.invalid, field: field, say("would take the total beyond \(Limits.amount)"))
    case .tooManyLines:
      Problem(.invalid, field: "variant", say("would make a cart of more than \(Limits.cartLines) lines"))
    case .tooManyCodes: Problem(.invalid, field: "code", say("would be more than \(Limits.cartCodes) on one cart"))
    case .codeRejected(let code):
      Problem(
        code.isUsedUp ? .codeExhausted : .codeRejected, code.detail,
        errors: [.init(field: "code", detail: say("does not apply: \(code.reason ?? .unknown)"))])
    case .paymentInProgress:
      Problem(.paymentInProgress, say("The cart is being paid for. Send checkout.cancelPayment before changing it."))
    }
  }
}
