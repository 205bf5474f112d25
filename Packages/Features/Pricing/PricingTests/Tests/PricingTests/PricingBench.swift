import CatalogInterface
import CatalogMocks
import CoreServicesMocks
import Models
import PricingImplementation
import PricingInterface
import Testing

/// Pricing on the real bus and database, over a stub catalog. It starts with a tee, a mug and a guide, in dollars.
struct PricingBench {
  let bench: TestBench
  let catalog = StubCatalog()
  let useCase: any PricingUseCase

  init(raters: [any ShippingRater] = [], calculators: [any TaxCalculator] = []) async throws {
    bench = try await TestBench(migrations: [PricingBuilder.migrations])
    useCase = try PricingBuilder(catalog: catalog, shippingRaters: raters, taxCalculators: calculators)
      .build(on: bench.bus).useCase
    catalog.stock([.tee, .mug, .guide])
    try await bench.send(CreateDefaultMarket(currency: "USD"), as: .system)
  }

  @discardableResult
  func send<R: Request>(_ request: R) async throws -> R.Reply { try await bench.send(request) }

  func price(_ basket: Basket, for delivery: BuyerDetails? = nil) async throws -> PricedBasket {
    try await bench.write { try useCase.price(basket, for: delivery, in: $0) }
  }

  @discardableResult
  func hold(_ basket: Basket, for email: String = "ada@example.com") async throws -> PricedBasket {
    try await bench.write { try useCase.priceAndHoldUses(basket, for: BuyerDetails(email: email), in: $0) }
  }

  /// The time this many seconds from now.
  func time(in seconds: Int) -> Timestamp { bench.clock.now.adding(seconds: seconds) }
}

extension Basket {
  init(
    _ items: KeyValuePairs<VariantID, Int>, codes: [String] = [], market: MarketID = .default, cart: Int = 1
  ) {
    let lines = items.map { Line(id: LineID(rawValue: "line_\($0.key)"), variantId: $0.key, quantity: $0.value) }
    self.init(cartId: CartID(rawValue: "cart_\(cart)"), market: market, lines: lines, codes: codes)
  }

  /// One line for each variant.
  init(of variants: [CatalogVariant], quantities: [Int]) {
    let lines = zip(variants, quantities).map {
      Line(id: LineID(rawValue: "line_\($0.id)"), variantId: $0.id, quantity: $1)
    }
    self.init(cartId: "cart_1", market: .default, lines: lines)
  }
}

extension Address {
  static func at(_ country: Country, region: String? = nil, postcode: String? = nil) -> Address {
    Address(name: "Ada", line1: "1 Main St", city: "Town", region: region, postcode: postcode, country: country)
  }
}

extension BuyerDetails {
  static func to(_ country: Country, region: String? = nil, postcode: String? = nil, by method: String? = nil)
    -> BuyerDetails
  {
    BuyerDetails(
      email: "ada@example.com", shippingAddress: .at(country, region: region, postcode: postcode),
      shippingMethod: method)
  }
}

extension TaxRate {
  /// A rate that is named for its percentage.
  init(
    _ percent: String, in country: Country, region: String? = nil, postcodes: [String]? = nil, taxClass: String? = nil,
    onShipping: Bool? = nil
  ) throws {
    self.init(
      name: percent, country: country, region: region, postcodes: postcodes, taxClass: taxClass,
      percent: try #require(Percent(percent)), onShipping: onShipping)
  }
}

extension ShippingMethod {
  static let flat = ShippingMethod(id: "flat", name: "Flat", price: 500)
}

extension PutPromotion {
  /// $1.00 off, with its id in capitals as its code.
  static func dollarOff(_ id: PromotionID, _ change: (inout Self) -> Void = { _ in }) -> Self {
    var promotion = PutPromotion(promotionId: id, kind: .fixed, code: id.rawValue.uppercased(), amounts: ["USD": 100])
    change(&promotion)
    return promotion
  }
}
