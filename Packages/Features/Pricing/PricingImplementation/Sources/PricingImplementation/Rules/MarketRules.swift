import Models
import PricingInterface

/// A market as pricing uses it.
struct MarketRules: Equatable {
  struct TaxRule: Codable, Equatable {
    let name: String
    let zone: Zone
    let taxClass: String
    let percent: Percent
    let onShipping: Bool
  }

  struct ShippingRule: Codable, Equatable {
    let id: String
    let name: String
    let zone: Zone
    let price: Money
    let freeFrom: Money?
    let minGrams: Int?
    let maxGrams: Int?

    func takes(grams: Int, to place: Place) -> Bool {
      zone.contains(place) && grams >= minGrams ?? 0 && grams <= maxGrams ?? .max
    }
  }

  let summary: MarketSummary
  let roundsEachLine: Bool
  let taxes: [TaxRule]
  let shipping: [ShippingRule]
}

extension MarketRules {
  init(_ request: PutMarket) throws(PricingError) {
    let taxes = (request.taxRates ?? []).map { rate in
      let zone = Zone(countries: [rate.country], region: rate.region, postcodes: rate.postcodes)
      return TaxRule(
        name: rate.name, zone: zone, taxClass: rate.taxClass ?? "standard", percent: rate.percent,
        onShipping: rate.onShipping ?? false)
    }
    var shipping: [ShippingRule] = []
    for (index, method) in request.shippingMethods.enumerated() {
      let field = "shippingMethods[\(index)]"
      guard !shipping.contains(where: { $0.id == method.id }) else {
        throw .badSetting(field: "\(field).id", reason: say("is used twice"))
      }
      guard method.minGrams ?? 0 <= method.maxGrams ?? .max else {
        throw .badSetting(field: "\(field).maxGrams", reason: say("is less than minGrams"))
      }
      shipping.append(
        ShippingRule(
          id: method.id, name: method.name, zone: Zone(countries: method.countries, postcodes: method.postcodes),
          price: method.price,
          freeFrom: method.freeFrom, minGrams: method.minGrams, maxGrams: method.maxGrams))
    }
    let summary = MarketSummary(
      id: request.market, currency: request.currency, countries: request.countries,
      pricesIncludeTax: request.pricesIncludeTax ?? false,
      holdSeconds: request.holdSeconds ?? 600)
    self.init(summary: summary, roundsEachLine: request.taxRounding == .line, taxes: taxes, shipping: shipping)
  }

  var reply: Market {
    let rates = taxes.flatMap { rule in
      (rule.zone.countries ?? []).map {
        TaxRate(
          name: rule.name, country: $0, region: rule.zone.region, postcodes: rule.zone.postcodes,
          taxClass: rule.taxClass, percent: rule.percent, onShipping: rule.onShipping)
      }
    }
    let methods = shipping.map { rule in
      ShippingMethod(
        id: rule.id, name: rule.name, price: rule.price, freeFrom: rule.freeFrom, countries: rule.zone.countries,
        postcodes: rule.zone.postcodes, minGrams: rule.minGrams, maxGrams: rule.maxGrams)
    }
    return Market(
      id: summary.id, currency: summary.currency, countries: summary.countries,
      pricesIncludeTax: summary.pricesIncludeTax,
      taxRounding: roundsEachLine ? .line : .total, holdSeconds: summary.holdSeconds, taxRates: rates,
      shippingMethods: methods)
  }
}
