import Models
import PricingInterface

/// A market as pricing uses it.
struct MarketRules {
  let summary: MarketSummary
  let roundsEachLine: Bool
  let taxes: TaxSchedule
  let shipping: ShippingPlan

  func hasRegions(in country: Country) -> Bool { taxes.regions[country] != nil || shipping.regions(in: country) != nil }

  var taxesByPlace: Bool {
    guard summary.countries?.count == 1 else { return !taxes.isEmpty }
    return !taxes.tables.isEmpty
      || taxes.rules.contains {
        $0.country == summary.countries?.first && ($0.zone.region != nil || $0.zone.postcodes != nil)
      }
  }
}

extension MarketRules {
  init(_ request: PutMarket) throws(PricingError) {
    if request.countries?.contains(.restOfTheWorld) == true {
      throw .badSetting(field: "countries", reason: say("must be left out for a market that sells everywhere"))
    }
    var countries: [Country]? = request.countries
    if let listed = countries, listed.contains(.eu) {
      countries =
        listed.flatMap { $0 == .eu ? Country.europeanUnion : [$0] }
        .reduce(into: []) { if !$0.contains($1) { $0.append($1) } } as [Country]
    }
    let summary = MarketSummary(
      id: request.market, currency: request.currency, countries: countries,
      pricesIncludeTax: request.pricesIncludeTax ?? false, holdSeconds: request.holdSeconds ?? 600,
      weightUnit: request.weightUnit)
    self.init(
      summary: summary, roundsEachLine: request.taxRounding == .line,
      taxes: TaxSchedule((request.taxRates ?? []).map(TaxRule.init), tables: []), shipping: try ShippingPlan(request))
  }

  var reply: Market {
    Market(
      id: summary.id, currency: summary.currency, countries: summary.countries,
      pricesIncludeTax: summary.pricesIncludeTax, taxRounding: roundsEachLine ? .line : .total,
      holdSeconds: summary.holdSeconds, taxRates: taxes.rules.map(\.reply),
      shippingMethods: shipping.rules.map(\.reply),
      zones: shipping.zones.isEmpty ? nil : shipping.zones, weightUnit: summary.weightUnit)
  }
}
