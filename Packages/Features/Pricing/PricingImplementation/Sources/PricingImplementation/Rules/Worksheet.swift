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
  let place: Place
  /// The rates from files that apply there.
  let importedRates: [TaxRule]
  var trade: Trade?
  var business: Business?

  private var pricesIncludeTax: Bool { market.summary.pricesIncludeTax && trade?.isNetted != true }

  /// While the basket is beyond the largest amount, its largest line is set aside. So any basket has a price.
  ///
  /// - Throws: If a rater or a calculator is faulty.
  func priced() throws(Problem) -> PricedBasket {
    var prices = basket.lines.map(unitPrice)
    var setAside: Set<Int> = []
    while true {
      let subtotals = zip(prices, basket.lines).map { Int128($0?.minorUnits ?? 0) * Int128($1.quantity) }
      if subtotals.reduce(0, +) <= Limits.amount, var priced = try priced(at: prices, setAside: setAside) {
        (priced.business, priced.daysToPay) = (business, trade?.group?.daysToPay)
        priced.isNetted = trade?.isNetted == true ? true : nil
        priced.minQuantity = basket.terms == nil ? trade?.group?.minQuantity : nil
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
    guard let variant = variants[line.variantId], variant.isOnSale else { return nil }
    guard line.unitPrice == nil, let base = variant.prices[market.summary.currency] else { return line.unitPrice }
    return (tiers[line.variantId] ?? []).filter { $0.minQuantity <= line.quantity }.map(\.amount).reduce(base, min)
  }

  private func priced(at prices: [Money?], setAside: Set<Int>) throws(Problem) -> PricedBasket? {
    let sold = zip(basket.lines, prices).map { $1 == nil ? nil : variants[$0.variantId] }
    // A gift card is taxed and discounted when it is spent, so here no rate or promotion sees it.
    let supplied: [CatalogVariant?] = sold.map { $0?.isGiftCard == true ? nil : $0 }
    let goods = basket.lines.indices.map {
      Goods(
        unitPrice: prices[$0]?.minorUnits ?? 0, quantity: basket.lines[$0].quantity,
        taxClass: supplied[$0]?.taxClass.taxClassKey ?? "\n", ships: sold[$0]?.requiresShipping ?? false,
        isGiftCard: sold[$0]?.isGiftCard ?? false)
    }
    let promotions = PromotionRun(
      candidates, on: goods, variants: supplied, in: market.summary, at: now, terms: basket.terms)
    let weights = zip(sold, goods).compactMap {
      $0?.requiresShipping == true ? ($0?.weightGrams ?? 0) * $1.quantity : nil
    }
    let bases = promotions.discounting.bases
    let items: [BasketItem?] = basket.lines.enumerated().map { index, line in
      supplied[index].map {
        BasketItem(
          id: line.id, sku: $0.sku, taxClass: $0.taxClass, quantity: line.quantity, amount: Money(bases[index]))
      }
    }
    let shipped: [BasketItem] = zip(sold, items).compactMap { $0?.requiresShipping == true ? $1 : nil }
    let (methods, obstruction): ([ShippingChoice], Problem.FieldError?) =
      delivery == nil || weights.isEmpty
      ? ([], nil) : try shippingChoices(for: shipped, grams: weights.reduce(0, +), promotions.discounting)
    let chosen = methods.first { $0.option.id == delivery?.shippingMethod } ?? methods.first
    let shipping = chosen?.option.price.minorUnits ?? 0

    let (rates, taxation, missing) = try tax(on: goods, as: items, bases: bases, shipping: shipping)
    guard let tax = taxation else { return nil }
    let parts: [[Tax]] = tax.parts.map { parts in
      parts.map { Tax(name: rates[$0.levy].name, percent: rates[$0.levy].percent, amount: Money($0.tax)) }
    }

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
        discounts: discounts.byLine[index], tax: Money(tax.lineTaxes[index]), total: Money(tax.lineTotals[index]),
        taxes: parts[index], isGiftCard: variant?.isGiftCard == true ? true : nil,
        isCustom: line.custom.map { _ in true })
    }
    return PricedBasket(
      market: market.summary.id, currency: market.summary.currency, pricesIncludeTax: pricesIncludeTax,
      lines: lines, totals: tax.totals,
      taxes: zip(rates, tax.levyTotals).compactMap { rate, total in
        total.map { Tax(name: rate.name, percent: rate.percent, amount: Money($0)) }
      },
      shippingTax: Money(tax.shippingTax), shippingOptions: methods.map(\.option), shippingMethod: chosen?.option.id,
      promotions: discounts.whole, codes: basket.codes.map(promotions.status), shippingTaxes: parts.last,
      taxPlace: delivery?.shippingAddress == nil
        && (delivery?.billingAddress == nil || basket.terms?.isPickedUp == true) ? delivery?.taxPlace : nil,
      hindrance: obstruction, missingForTax: missing,
      isPickedUp: basket.terms?.isPickedUp == true || delivery?.pickup != nil ? true : nil, pickup: delivery?.pickup)
  }

  /// By the first calculator that answers, or else by the market's rates.
  private func tax(on goods: [Goods], as items: [BasketItem?], bases: [Int], shipping: Int)
    throws(Problem) -> (rates: [(name: String, percent: Percent)], taxation: Taxation?, missingPart: String?)
  {
    var (summary, sold): (MarketSummary, [BasketItem]) = (market.summary, items.compactMap(\.self))
    summary.pricesIncludeTax = pricesIncludeTax
    if trade?.isExempt != true, !sold.isEmpty, let destination = place.destination,
      let charges = try outside.charges(
        for: TaxableBasket(market: summary, destination: destination, items: sold, shipping: Money(shipping)))
    {
      let shares: [[(line: Int, tax: Int)]] = charges.map { charge in
        let parts: [Money?] = items.map { $0.flatMap { charge.items[$0.id] } } + [charge.shipping]
        return parts.enumerated().compactMap { line, part in part.map { (line: line, tax: $0.minorUnits) } }
      }
      return (
        charges.map { ($0.name, $0.percent) },
        Taxation(goods, bases: bases, shipping: shipping, shares: shares, pricesIncludeTax: summary.pricesIncludeTax),
        nil
      )
    }
    let verdicts: [TaxSchedule.Verdict] =
      trade?.isExempt == true ? [] : market.taxes.verdicts(at: place, imported: importedRates)
    let applied: [TaxSchedule.Verdict] = verdicts.filter { $0.outcome == .applies }
    let levies: [Levy] = applied.map {
      Levy(
        percent: $0.rule.percent, taxClass: $0.taxClass, onShipping: $0.rule.onShipping,
        exemptBelow: $0.rule.exemptBelow?.minorUnits ?? 0, name: $0.rule.name)
    }
    let shippingClasses: [String] = verdicts.filter { $0.rule.onShipping && $0.outcome != .yieldsToCountry }.map(
      \.taxClass)
    var goods: [Goods] = goods
    let standard: Set<String> = market.taxes.standardClasses(beside: verdicts)
    for index in goods.indices where standard.contains(goods[index].taxClass) { goods[index].taxClass = "standard" }
    let basis = Taxation.Basis(
      pricesIncludeTax: summary.pricesIncludeTax, roundsEachLine: market.roundsEachLine,
      splitsShipping: shippingClasses.contains { $0 != shippingClasses[0] })
    return (
      applied.map { ($0.rule.name, $0.rule.percent) },
      Taxation(goods, bases: bases, shipping: shipping, levies: levies, basis: basis),
      delivery == nil ? nil : market.taxes.missingPart(of: place)
    )
  }

  /// The cheapest first. Where several cost the same, the one that would otherwise cost less.
  private func shippingChoices(for items: [BasketItem], grams: Int, _ discounting: Discounting) throws(Problem)
    -> ([ShippingChoice], hindrance: Problem.FieldError?)
  {
    if let price = basket.terms?.shippingPrice {
      return ([(ShippingOption(id: "custom", name: say("Shipping"), price: price), price.minorUnits)], nil)
    }
    let plan: ShippingPlan = market.shipping
    let verdicts = plan.verdicts(at: place, grams: grams)
    var rules: [ShippingRule] = verdicts.filter { $0.verdict == .offered }.map(\.rule)
    if let destination = place.destination {
      let shipment: Shipment = Shipment(market: market.summary, destination: destination, items: items, grams: grams)
      rules += try outside.options(for: shipment).map {
        ShippingRule(id: $0.id, name: $0.name, price: $0.price, minDays: $0.minDays, maxDays: $0.maxDays)
      }
    }
    let goods: Money = Money(discounting.goodsLeft)
    let choices: [ShippingChoice] = rules.map { ($0, plan.price(of: $0, grams: grams, goods: goods)) }
      .map { rule, price in (rule, (trade?.netShipping(price) ?? price).minorUnits) }
      .sorted { $0.1 < $1.1 }
      .map { rule, price in
        let freeFrom: Int? = rule.freeFrom?.minorUnits
        let option = ShippingOption(
          id: rule.id, name: rule.name, price: Money(discounting.shipping(price: price, freeFrom: freeFrom)),
          minDays: rule.minDays, maxDays: rule.maxDays)
        return (option: option, listed: discounting.listedShipping(price: price, freeFrom: freeFrom))
      }
      .sorted { ($0.option.price, $0.listed) < ($1.option.price, $1.listed) }
    if let known = place.country.flatMap(plan.regions), place.lacksRegion(among: known) {
      return (choices, Problem.FieldError(field: "region", detail: say("is required, because shipping depends on it")))
    }
    let complaint: String? = choices.isEmpty ? plan.complaint(aboutWeight: grams, among: verdicts) : nil
    return (choices, complaint.map { Problem.FieldError(field: "lines", detail: $0) })
  }
}

private typealias ShippingChoice = (option: ShippingOption, listed: Int)

extension Place {
  /// Goods are taxed where they go. What does not ship falls back on the billing address and then on the buyer's own
  /// word, and anything on the market's first country.
  init(of delivery: BuyerDetails?, ships: Bool, in market: MarketSummary) {
    if let address = delivery?.pickup?.address ?? delivery?.shippingAddress ?? (ships ? nil : delivery?.billingAddress)
    {
      self.init(address.locality, city: address.city)
    } else if let locality = delivery?.taxPlace {
      self.init(locality)
    } else {
      self.init(country: market.countries?.first)
    }
  }
}

/// One price-list entry for a variant.
struct PriceTier: Equatable {
  let amount: Money
  let minQuantity: Int
}
