import CatalogInterface
import Models
import PricingInterface

/// Everything that a basket's price depends on, gathered so that working it out is a pure function.
struct Worksheet {
  let basket: Basket
  let delivery: BuyerDetails?
  let market: MarketRules
  let variants: [VariantID: CatalogVariant]
  /// The price-list entries that are in force.
  let tiers: [VariantID: [PriceTier]]
  var candidates: [Candidate]
  let now: Timestamp
  var outside: OutsideRules = OutsideRules()

  /// While the basket is beyond the largest amount, its largest line is set aside. So any basket has a price.
  ///
  /// - Throws: If a rater or a calculator is faulty.
  func priced() throws(Problem) -> PricedBasket {
    var prices = basket.lines.map(unitPrice)
    var setAside: Set<Int> = []
    while true {
      let subtotals = zip(prices, basket.lines).map { Int128($0?.minorUnits ?? 0) * Int128($1.quantity) }
      if subtotals.reduce(0, +) <= Limits.amount, let priced = try priced(at: prices, setAside: setAside) {
        return priced
      }
      // With every line set aside nothing ships and the total is 0, so this ends.
      if let largest = prices.indices.filter({ prices[$0] != nil }).max(by: { subtotals[$0] < subtotals[$1] }) {
        prices[largest] = nil
        setAside.insert(largest)
      }
    }
  }

  private func unitPrice(of line: Basket.Line) -> Money? {
    guard let base = variants[line.variantId]?.prices[market.summary.currency] else { return nil }
    return (tiers[line.variantId] ?? []).filter { $0.minQuantity <= line.quantity }.map(\.amount).reduce(base, min)
  }

  private func priced(at prices: [Money?], setAside: Set<Int>) throws(Problem) -> PricedBasket? {
    let sold = zip(basket.lines, prices).map { $1 == nil ? nil : variants[$0.variantId] }
    let goods = basket.lines.indices.map {
      Goods(
        unitPrice: prices[$0]?.minorUnits ?? 0, quantity: basket.lines[$0].quantity, taxClass: sold[$0]?.taxClass ?? "")
    }
    let promotions = PromotionRun(candidates, on: goods, variants: sold, in: market.summary, at: now)
    let weights = zip(sold, goods).compactMap {
      $0?.requiresShipping == true ? ($0?.weightGrams ?? 0) * $1.quantity : nil
    }
    let place = place(ships: !weights.isEmpty)
    let bases = promotions.discounting.bases
    let items: [BasketItem?] = basket.lines.enumerated().map { index, line in
      sold[index].map {
        BasketItem(
          id: line.id, sku: $0.sku, taxClass: $0.taxClass, quantity: line.quantity, amount: Money(bases[index]))
      }
    }
    let shipped: [BasketItem] = zip(sold, items).compactMap { $0?.requiresShipping == true ? $1 : nil }
    let methods =
      delivery == nil || weights.isEmpty
      ? [] : try shippingChoices(for: shipped, grams: weights.reduce(0, +), to: place, promotions.discounting)
    let chosen = methods.first { $0.option.id == delivery?.shippingMethod } ?? methods.first
    let shipping = chosen?.option.price.minorUnits ?? 0

    let (rates, taxation) = try tax(on: goods, as: items, bases: bases, shipping: shipping, at: place)
    guard let tax = taxation else { return nil }

    let discounts = promotions.discounts(shippingWaived: (chosen?.listed ?? 0) - shipping)
    let lines = basket.lines.enumerated().map { index, line in
      let variant = variants[line.variantId]
      let obstacle: PricedBasket.Obstacle? =
        if variant?.isOnSale != true { .notOnSale } else if setAside.contains(index) {
          .tooLarge
        } else if prices[index] == nil { .noPrice } else { nil }
      return PricedBasket.Line(
        id: line.id, variantId: line.variantId, sku: variant?.sku, title: variant?.title ?? "",
        options: variant?.options ?? [],
        source: line.source, requiresShipping: sold[index]?.requiresShipping ?? false, obstacle: obstacle,
        quantity: line.quantity,
        unitPrice: prices[index] ?? 0, subtotal: Money(goods[index].subtotal),
        discount: Money(goods[index].subtotal - bases[index]),
        discounts: discounts.byLine[index], tax: Money(tax.lineTaxes[index]), total: Money(tax.lineTotals[index]))
    }
    return PricedBasket(
      market: market.summary.id, currency: market.summary.currency, pricesIncludeTax: market.summary.pricesIncludeTax,
      lines: lines, totals: tax.totals,
      taxes: zip(rates, tax.levyTotals).compactMap { rate, total in
        total.map { Tax(name: rate.name, percent: rate.percent, amount: Money($0)) }
      },
      shippingTax: Money(tax.shippingTax), shippingOptions: methods.map(\.option), shippingMethod: chosen?.option.id,
      promotions: discounts.whole, codes: basket.codes.map(promotions.status))
  }

  /// By the first calculator that answers, or else by the market's rates.
  private func tax(on goods: [Goods], as items: [BasketItem?], bases: [Int], shipping: Int, at place: Place)
    throws(Problem) -> (rates: [(name: String, percent: Percent)], taxation: Taxation?)
  {
    let (summary, sold): (MarketSummary, [BasketItem]) = (market.summary, items.compactMap(\.self))
    if !sold.isEmpty, let destination = place.destination,
      let charges = try outside.charges(
        for: TaxableBasket(market: summary, destination: destination, items: sold, shipping: Money(shipping)))
    {
      let shares: [[(line: Int, tax: Int)]] = charges.map { charge in
        let parts: [Money?] = items.map { $0.flatMap { charge.items[$0.id] } } + [charge.shipping]
        return parts.enumerated().map { (line: $0, tax: $1?.minorUnits ?? 0) }
      }
      return (
        charges.map { ($0.name, $0.percent) },
        Taxation(goods, bases: bases, shipping: shipping, shares: shares, pricesIncludeTax: summary.pricesIncludeTax)
      )
    }
    let rates = market.taxes.filter { $0.zone.contains(place) }
    let levies = rates.map { Levy(percent: $0.percent, taxClass: $0.taxClass, onShipping: $0.onShipping) }
    let basis = Taxation.Basis(pricesIncludeTax: summary.pricesIncludeTax, roundsEachLine: market.roundsEachLine)
    return (
      rates.map { ($0.name, $0.percent) },
      Taxation(goods, bases: bases, shipping: shipping, levies: levies, basis: basis)
    )
  }

  /// Goods are taxed where they go. What does not ship falls back on the billing address, and anything on the
  /// market's first country.
  private func place(ships: Bool) -> Place {
    guard let address = delivery?.shippingAddress ?? (ships ? nil : delivery?.billingAddress) else {
      return Place(country: market.summary.countries?.first)
    }
    return Place(country: address.country, region: address.region, postcode: address.postcode)
  }

  /// The cheapest first. Where several cost the same, the one that would otherwise cost less.
  private func shippingChoices(for items: [BasketItem], grams: Int, to place: Place, _ discounting: Discounting)
    throws(Problem) -> [(option: ShippingOption, listed: Int)]
  {
    var rules: [MarketRules.ShippingRule] = market.shipping.filter { $0.takes(grams: grams, to: place) }
    if let destination = place.destination {
      let shipment: Shipment = Shipment(market: market.summary, destination: destination, items: items, grams: grams)
      rules += try outside.options(for: shipment).map {
        .init(id: $0.id, name: $0.name, zone: Zone(), price: $0.price, freeFrom: nil, minGrams: nil, maxGrams: nil)
      }
    }
    return rules.sorted { $0.price < $1.price }
      .map { rule in
        let (price, freeFrom) = (rule.price.minorUnits, rule.freeFrom?.minorUnits)
        let option = ShippingOption(
          id: rule.id, name: rule.name, price: Money(discounting.shipping(price: price, freeFrom: freeFrom)))
        return (option: option, listed: discounting.listedShipping(price: price, freeFrom: freeFrom))
      }
      .sorted { ($0.option.price, $0.listed) < ($1.option.price, $1.listed) }
  }
}

/// One price-list entry for a variant.
struct PriceTier: Equatable {
  let amount: Money
  let minQuantity: Int
}
