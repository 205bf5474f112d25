import CoreServicesInterface
import Models
import PricingInterface

/// The demo's two markets, a quantity price and a code. The rates are examples, not tax advice.
enum DemoPricing {
  static func put(homeCurrency currency: Currency, in transaction: any Transaction) throws {
    let home = PutMarket(
      market: .default, currency: currency,
      taxRates: [
        rate("California sales tax", "7.25", in: "US", region: "CA"),
        rate("New York State tax", "4", in: "US", region: "NY", onShipping: true),
        rate("New York City tax", "4.875", in: "US", region: "NY", postcodes: ["100*", "112*"], onShipping: true),
      ].compactMap(\.self),
      shippingMethods: [
        ShippingMethod(id: "standard", name: "Standard", price: 499, freeFrom: 5000),
        ShippingMethod(id: "express", name: "Express", price: 1499, countries: ["US"], maxGrams: 5000),
      ])
    let europe = PutMarket(
      market: "europe", currency: "EUR", countries: ["DE", "FR", "NL"], pricesIncludeTax: true,
      taxRates: [
        rate("MwSt", "19", in: "DE", onShipping: true), rate("TVA", "20", in: "FR", onShipping: true),
        rate("Btw", "21", in: "NL", onShipping: true),
      ].compactMap(\.self),
      shippingMethods: [
        ShippingMethod(id: "post", name: "Post", price: 590, freeFrom: 6000),
        ShippingMethod(id: "courier", name: "Courier", price: 1290),
      ])
    for market in [home, europe] { _ = try transaction.send(market) }
    _ = try transaction.send(
      PutPriceList(
        priceListId: "mugs-by-four", currency: currency, prices: [.init(variant: "MUG", amount: 1000, minQuantity: 4)]))
    _ = try transaction.send(
      PutPromotion(promotionId: "welcome", kind: .percent, code: "WELCOME10", percent: Percent("10")))
  }

  private static func rate(
    _ name: String, _ percent: String, in country: Country, region: String? = nil, postcodes: [String]? = nil,
    onShipping: Bool = false
  ) -> TaxRate? {
    Percent(percent).map {
      TaxRate(name: name, country: country, region: region, postcodes: postcodes, percent: $0, onShipping: onShipping)
    }
  }
}
