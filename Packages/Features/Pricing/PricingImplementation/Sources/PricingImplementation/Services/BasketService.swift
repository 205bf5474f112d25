import CatalogInterface
import CoreServicesInterface
import Models
import OrdersInterface
import PricingInterface

/// Gathers what a basket's price depends on, and keeps count of the promotions that checkouts take.
struct BasketService: PricingUseCase {
  let catalog: any CatalogUseCase
  let outside: OutsideRules

  func market(_ id: MarketID, in transaction: any Transaction) throws -> MarketSummary {
    guard let market = try MarketTable(transaction).summary(of: id) else { throw PricingError.unknownMarket(id) }
    return market
  }

  func markets(in transaction: any Transaction) throws -> [MarketSummary] {
    let onSale: Set<Currency>? = try catalog.currenciesOnSale(in: transaction)
    return try MarketTable(transaction).all().map { market in
      var summary: MarketSummary = market.summary
      summary.taxesByPlace = market.taxesByPlace ? true : nil
      summary.sellsNothing = onSale?.contains(summary.currency) == false ? true : nil
      return summary
    }
  }

  func marketSummary(_ request: GetMarketSummary, in transaction: any Transaction) throws -> MarketSummary {
    try market(request.market, in: transaction)
  }

  func price(_ basket: Basket, for delivery: BuyerDetails?, in transaction: any Transaction) throws -> PricedBasket {
    var worksheet = try worksheet(for: basket, delivery, in: transaction)
    if worksheet.candidates.contains(where: \.rule.isLimited) {
      let uses = UseLedger(transaction, holder: basket.cartId)
      try checkLimits(of: &worksheet, in: uses, held: uses.held())
    }
    if let priced = try? worksheet.priced() { return priced }
    // This price is only shown, and a faulty module must not keep a cart from opening or a checkout from ending.
    worksheet.outside = OutsideRules()
    return try worksheet.priced()
  }

  func priceAndHoldUses(_ basket: Basket, for delivery: BuyerDetails, in transaction: any Transaction) throws
    -> PricedBasket
  {
    var worksheet = try worksheet(for: basket, delivery, in: transaction)
    let limited = Set(worksheet.candidates.map(\.rule).filter(\.isLimited).map(\.id))
    let uses = UseLedger(transaction, holder: basket.cartId)
    let held = try uses.held()
    var locked: Set<PromotionID> = []
    // A limit counts only if it was read under the promotion's lock. Losing a race for one promotion may let
    // another apply, so this goes round until every limited use that changes hands is locked.
    while true {
      try checkLimits(of: &worksheet, in: uses, held: held)
      let priced = try worksheet.priced()
      let wanted = priced.promotions.reduce(into: [:]) { $0[$1.promotionId] = worksheet.buyer }
      let changing = Set(held.keys).union(wanted.keys).filter { held[$0] != wanted[$0] }
      if changing.intersection(limited).isSubset(of: locked) {
        try uses.replace(held, with: wanted)
        return priced
      }
      try uses.lock(changing.intersection(limited))
      locked.formUnion(changing)
    }
  }

  func releaseUses(of cart: CartID, in transaction: any Transaction) throws {
    try UseLedger(transaction, holder: cart).releaseAll()
  }

  func transferUses(of cart: CartID, to order: OrderID, in transaction: any Transaction) throws {
    try UseLedger(transaction, holder: cart).transfer(to: order)
  }

  func returnUses(after event: OrderCanceled, in transaction: any Transaction) throws {
    try UseLedger(transaction, holder: event.order.id).releaseAll()
  }

  func forgetBuyer(after event: OrderAnonymized, in transaction: any Transaction) throws {
    try UseLedger(transaction, holder: event.orderId).forgetBuyer()
  }

  private func worksheet(for basket: Basket, _ delivery: BuyerDetails?, in transaction: any Transaction) throws
    -> Worksheet
  {
    let markets = MarketTable(transaction)
    // A cart outlives the removal of its market.
    guard let market = try markets.rules(of: basket.market) ?? markets.rules(of: .default) else {
      throw PricingError.unknownMarket(basket.market)
    }
    let ids = basket.lines.map(\.variantId)
    var variants = try catalog.variants(ids, in: transaction)
    let isPickedUp: Bool = basket.terms?.isPickedUp == true || delivery?.pickup != nil
    if basket.terms != nil || isPickedUp {
      variants = basket.offering(variants, isPickedUp: isPickedUp, in: market.summary.currency)
    }
    let ships: Bool = variants.values.contains {
      $0.requiresShipping && $0.isOnSale && $0.prices[market.summary.currency] != nil
    }
    let place: Place = Place(of: delivery, ships: ships || isPickedUp, in: market.summary)
    let business: Business? = try Trade.judging(delivery, at: place, of: basket.customerId, in: transaction)
    var group: CustomerGroup? = try GroupTable(transaction).group(of: basket.customerId)
    if basket.terms?.isNetted == false, market.summary.pricesIncludeTax, group?.netPrices == true { group = nil }
    let (isExempt, staysNet): (Bool, Bool) = (business?.isExempt == true, basket.terms?.isNetted == true)
    let trade: Trade? =
      group == nil && !isExempt && !staysNet
      ? nil : try Trade(group: group, isExempt: isExempt, staysNet: staysNet, in: market, transaction)
    return try Worksheet(
      basket: basket, delivery: delivery, market: market,
      variants: trade.map { variants.mapValues($0.netted) } ?? variants,
      tiers: trade?.tiers(of: variants, in: transaction)
        ?? PriceListTable(transaction).tiers(of: ids, in: market.summary.currency),
      candidates: basket.terms != nil
        ? []
        : PromotionTable(transaction).rules(covering: variants.values, orAmong: basket.codes).map {
          Candidate(rule: $0)
        },
      now: transaction.now, outside: outside, place: place,
      importedRates: market.taxes.tables.isEmpty
        ? [] : TaxTableStore(transaction, of: market.summary.id).rules(at: place), trade: trade, business: business)
  }

  private func checkLimits(of worksheet: inout Worksheet, in uses: UseLedger, held: [PromotionID: Buyer]) throws {
    let buyer = worksheet.buyer
    worksheet.candidates = try worksheet.candidates.map {
      Candidate(rule: $0.rule, shortage: try uses.shortage(of: $0.rule, for: buyer, heldFor: held[$0.rule.id]))
    }
  }
}

extension Worksheet {
  fileprivate var buyer: Buyer { Buyer(email: delivery?.email.lowercased(), customer: basket.customerId) }
}

extension Basket {
  /// The variants as the merchant offers them here, with one for each custom line.
  fileprivate func offering(_ variants: [VariantID: CatalogVariant], isPickedUp: Bool, in currency: Currency)
    -> [VariantID: CatalogVariant]
  {
    lines.reduce(into: [:]) { offered, line in
      var variant: CatalogVariant? =
        line.custom.map {
          CatalogVariant(
            id: line.variantId, title: $0.title, prices: [currency: 0], taxClass: $0.taxClass,
            requiresShipping: $0.requiresShipping)
        } ?? variants[line.variantId]
      if isPickedUp { variant?.requiresShipping = false }
      offered[line.variantId] = variant
    }
  }
}
