import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import PricingInterface
import Testing

/// Stands in for Pricing. Each method fails the test until it is arranged.
public struct StubPricing: PricingUseCase {
  public let onMarket: Stub<MarketID, MarketSummary> = Stub("pricing.market")
  public let onMarkets: Stub<Void, [MarketSummary]> = Stub("pricing.markets")
  public let onPrice: Stub<(basket: Basket, delivery: BuyerDetails?), PricedBasket> = Stub("pricing.price")

  public let onHoldUses: Stub<CartID, Void> = Stub("pricing.priceAndHoldUses")
  public let onReleaseUses: Stub<CartID, Void> = Stub("pricing.releaseUses")
  public let onTransferUses: Stub<OrderID, Void> = Stub("pricing.transferUses")

  public init() {}

  /// Arranges that uses of promotions can be held, released and transferred.
  public func keepUses() {
    onHoldUses.arrange { _ in }
    onReleaseUses.arrange { _ in }
    onTransferUses.arrange { _ in }
  }

  /// Arranges that these variants cost their base prices, with no tax and no promotions.
  ///
  /// `shipping` lists the cheapest option first. `adjust` has the last word on each priced basket.
  public func sell(
    _ variants: [CatalogVariant], in markets: [MarketSummary] = [MarketSummary(id: .default, currency: "USD")],
    shipping: [ShippingOption] = [], adjust: @escaping @Sendable (inout PricedBasket) -> Void = { _ in }
  ) {
    onMarkets.arrange { markets }
    onMarket.arrange { try markets.named($0) }
    onPrice.arrange { basket, delivery in
      let market = try markets.named(basket.market)
      let lines = try basket.lines.map { line in
        try #require(variants.first { $0.id == line.variantId }).priced(line, in: market.currency)
      }
      var priced = PricedBasket(market: market.id, currency: market.currency, lines: lines, totals: Totals())
      if let delivery, priced.requiresShipping {
        let option = shipping.first { $0.id == delivery.shippingMethod } ?? shipping.first
        priced.shippingOptions = shipping
        priced.shippingMethod = option?.id
        priced.totals.shipping = option?.price ?? 0
      }
      priced.totals.subtotal = lines.map(\.subtotal).reduce(0, +)
      priced.totals.total = priced.totals.subtotal + priced.totals.shipping
      adjust(&priced)
      return priced
    }
  }

  public func market(_ id: MarketID, in transaction: any Transaction) throws -> MarketSummary { try onMarket(id) }

  public func markets(in transaction: any Transaction) throws -> [MarketSummary] { try onMarkets(()) }

  public func price(_ basket: Basket, for delivery: BuyerDetails?, in transaction: any Transaction) throws
    -> PricedBasket
  {
    try onPrice((basket, delivery))
  }

  public func priceAndHoldUses(_ basket: Basket, for delivery: BuyerDetails, in transaction: any Transaction) throws
    -> PricedBasket
  {
    try onHoldUses(basket.cartId)
    return try onPrice((basket, delivery))
  }

  public func releaseUses(of cart: CartID, in transaction: any Transaction) throws { try onReleaseUses(cart) }

  public func transferUses(of cart: CartID, to order: OrderID, in transaction: any Transaction) throws {
    try onTransferUses(order)
  }
}

extension [MarketSummary] {
  fileprivate func named(_ id: MarketID) throws -> MarketSummary {
    guard let market = first(where: { $0.id == id }) else { throw PricingError.unknownMarket(id) }
    return market
  }
}

extension CatalogVariant {
  fileprivate func priced(_ line: Basket.Line, in currency: Currency) -> PricedBasket.Line {
    let price = prices[currency]
    let subtotal = Money((price?.minorUnits ?? 0) * line.quantity)
    let obstacle: PricedBasket.Obstacle? = if !isOnSale { .notOnSale } else if price == nil { .noPrice } else { nil }
    return PricedBasket.Line(
      id: line.id, variantId: id, sku: sku, title: title, options: options, source: line.source,
      requiresShipping: requiresShipping, obstacle: obstacle, quantity: line.quantity, unitPrice: price ?? 0,
      subtotal: subtotal, total: subtotal)
  }
}
