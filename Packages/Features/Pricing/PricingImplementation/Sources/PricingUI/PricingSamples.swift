import Models
import PricingInterface
import UIComponents
import UIScreens

/// The states of Pricing's screens.
enum PricingSamples {
  static var all: [Sample] { promotions + markets + priceLists }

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
      shippingMethods: [post], zones: [ShippingZone(id: "eu", name: "Europe", countries: [.eu])])
    let warnings = [
      MarketWarning(market: market.id, topic: .tax, detail: "These are sold to and have no tax rate: France.")
    ]
    let trial = AddressTrial(
      place: Locality(country: "DE", postcode: "80331"), notes: [],
      rates: rates.map {
        .init(
          name: $0.name, taxClass: "standard", percent: $0.percent, applies: true, reason: "It is for all of Germany.")
      },
      methods: [.init(id: "post", name: "Post", reason: "It takes parcels up to 5 kg.")])
    let refused = Submission(
      form: "save", values: ["price": "cheap"],
      problem: Problem(.invalid, field: "price", "must be an amount such as 19.99"))
    let table = TaxTable(country: "US", region: "NY", taxClass: "standard", rates: 2150, importedAt: now)
    let (views, tax) = (
      MarketViews(forms: Forms()),
      TaxViews(forms: Forms(), market: market, classes: ["standard", "reduced"], tables: [table])
    )
    return [
      Sample("Admin: markets", isAdmin: true, views.list(Page(items: [market]), warnings: warnings)),
      Sample(
        "Admin: market", isAdmin: true,
        views.editor(market, warnings: warnings, trial: TrialView(forms: Forms(), market: market, result: trial).html)),
      Sample("Admin: tax", isAdmin: true, tax.overview(warnings: [])),
      Sample("Admin: tax rate", isAdmin: true, tax.editor(rates.first)),
      Sample("Admin: shipping", isAdmin: true, ShippingViews(forms: Forms(), market: market).overview(warnings: [])),
      Sample(
        "Admin: way to ship refused", isAdmin: true,
        ShippingMethodView(forms: Forms(refused: refused), market: market).html(post, zone: nil)),
    ]
  }

  private static var priceLists: [Sample] {
    let list = PriceList(
      id: "mugs", currency: "USD", prices: [.init(variant: "var_1", amount: 1000, minQuantity: 4)], name: "Mugs by four"
    )
    let price = ListedPrice(
      variantId: "var_1", sku: "MUG", title: "Enamel Mug", basePrice: 1250, minQuantity: 4, amount: 1000)
    let views = PriceListViews(forms: Forms(), now: now)
    return [
      Sample("Admin: price lists", isAdmin: true, views.list(Page(items: [list]), currencies: ["USD"])),
      Sample(
        "Admin: price list", isAdmin: true,
        views.editor(list, on: PriceListScreen(priceListId: list.id), prices: Page(items: [price]), found: nil)),
    ]
  }

  private static let now: Timestamp = Timestamp(milliseconds: 1_893_456_000_000)
  private static let post: ShippingMethod = ShippingMethod(
    id: "post", name: "Post", price: 590, freeFrom: 6000, maxGrams: 5000, zone: "eu",
    weightBands: [.init(aboveGrams: 2000, price: 890)], minDays: 2, maxDays: 4)
}
