import CheckoutInterface
import Models
import PricingInterface

/// A priced basket in its market, and the rules for whether it may go on to payment.
struct Quote {
  let basket: PricedBasket
  let market: MarketSummary

  func requireSellable(to delivery: BuyerDetails) throws {
    try requireBuyable()
    // With nothing to ship, tax follows the billing address or the buyer's own word, which must then be in the market.
    let places: KeyValuePairs<String, Locality?> = [
      "pickupLocation": delivery.pickup?.address.locality, "shippingAddress": delivery.shippingAddress?.locality,
      "billingAddress": basket.requiresShipping ? nil : delivery.billingAddress?.locality,
      "taxPlace": delivery.taxPlace,
    ]
    guard let (field, place) = places.first(where: { $0.value != nil }), let country = place?.country else { return }
    guard market.countries?.contains(country) ?? true else { throw CheckoutError.undeliverable(field: field, country) }
    // An address is only told what it lacks, since programs written for 0.1.0 send such ones.
    if field == "taxPlace", let part = basket.missingForTax {
      throw CheckoutError.missing(field: "\(field).\(part)", because: "tax depends on it")
    }
    if let hindrance = basket.hindrance {
      throw hindrance.field == "lines"
        ? Problem(.undeliverable, errors: [hindrance])
        : Problem(.invalid, field: "\(field).\(hindrance.field)", hindrance.detail)
    }
    guard !basket.requiresShipping || basket.shippingMethod != nil else {
      throw CheckoutError.undeliverable(field: field, country)
    }
  }

  private func requireBuyable() throws {

    for (index, line) in basket.lines.enumerated() {
      switch line.obstacle {
      case nil: continue
      case .notOnSale, .noPrice: throw CheckoutError.outOfStock(line: index, variant: line.label, available: 0)
      case .tooLarge: throw CheckoutError.totalTooLarge(line: index)
      }
    }
    if let fewest = basket.minQuantity,
      let line = basket.lines.first(where: { $0.quantity < fewest && $0.isGiftCard != true })
    {
      throw Problem(.invalid, say("Please order at least \(fewest) of \(line.options.label(after: line.title))."))
    }
    guard basket.giftCardCount <= Limits.giftCards else {
      throw Problem(.invalid, say("An order can have up to \(Limits.giftCards) gift cards."))
    }
    // The shopper expects that discount, so going on at the full price must be their own choice.
    if let code = basket.codes.first(where: \.isUsedUp) { throw CheckoutError.codeExhausted(code) }
  }

  /// For a method that the request names. One chosen earlier simply gives way to the cheapest.
  func requireOffered(_ method: String?) throws(CheckoutError) {
    guard let method, basket.requiresShipping, basket.shippingMethod != method else { return }
    throw .unknownShippingMethod(method, offered: basket.shippingOptions.map(\.id))
  }

  func requirePayable(to delivery: BuyerDetails, expecting expected: Money) throws(CheckoutError) {
    guard !basket.lines.isEmpty else { throw .emptyCart }
    if basket.requiresShipping, delivery.shippingAddress == nil {
      throw .missing(field: "shippingAddress", because: "the cart has goods to ship; add it with checkout.update")
    }
    guard basket.totals.total == expected else {
      throw .totalChanged(expected: expected, actual: basket.totals.total, basket.currency)
    }
  }
}
