import Models
import PricingInterface
import UIComponents
import UIScreens

/// The states of Pricing's screens.
enum PricingSamples {
  static var all: [Sample] { promotions + markets }

  private static var promotions: [Sample] {
    let welcome = Promotion(
      id: "welcome", kind: .percent, code: "WELCOME10", percent: Percent("10"), usageLimit: 100, used: 12)
    let refused = Submission(
      form: "save", values: ["percent": "150"],
      problem: Problem(.invalid, field: "percent", "must be a percentage from 0 to 100"))
    let views = PromotionViews(forms: Forms(), currencies: ["USD", "EUR"])
    let both = [welcome, Promotion(id: "free-post", kind: .freeShipping)]
    return [
      Sample("Admin: no promotions", isAdmin: true, views.list(Page(items: []))),
      Sample("Admin: promotions", isAdmin: true, views.list(Page(items: both))),
      Sample(
        "Admin: promotion refused", isAdmin: true,
        PromotionViews(forms: Forms(refused: refused), currencies: ["USD"]).editor(welcome)),
    ]
  }

  private static var markets: [Sample] {
    let rates = [Percent("19")].compactMap(\.self).map {
      TaxRate(name: "MwSt", country: "DE", percent: $0, onShipping: true)
    }
    let market = Market(
      id: "europe", currency: "EUR", countries: ["DE", "FR"], pricesIncludeTax: true, taxRounding: .total,
      holdSeconds: 600, taxRates: rates,
      shippingMethods: [ShippingMethod(id: "post", name: "Post", price: 590, freeFrom: 6000)])
    let refused = Submission(
      form: "save", values: ["shippingMethods.0.price": "cheap"],
      problem: Problem(.invalid, field: "shippingMethods[0].price", "must be an amount such as 19.99"))
    return [
      Sample("Admin: markets", isAdmin: true, MarketViews(forms: Forms()).list(Page(items: [market]))),
      Sample("Admin: market refused", isAdmin: true, MarketViews(forms: Forms(refused: refused)).editor(market)),
    ]
  }
}
