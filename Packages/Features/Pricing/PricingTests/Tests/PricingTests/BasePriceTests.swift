import CatalogInterface
import CatalogMocks
import CoreServicesInterface
import CoreServicesMocks
import Models
import PricingImplementation
import PricingInterface
import Testing

struct BasePriceTests {
  let bench: TestBench
  let catalog = StubCatalog()
  let pricing: any PricingUseCase

  init() async throws {
    bench = try await TestBench(migrations: [PricingBuilder.migrations])
    pricing = try PricingBuilder(catalog: catalog).build(on: bench.bus).useCase
    try await bench.send(CreateDefaultMarket(currency: "USD"), as: .system)
  }

  @Test func aShopKeepsTheDefaultMarketThatItWasFirstGiven() async throws {
    #expect(
      try await bench.send(CreateDefaultMarket(currency: "EUR"), as: .system)
        == MarketSummary(id: .default, currency: "USD"))
    #expect(
      try await bench.refusal(of: GetMarketSummary(market: "mars"), as: .system)
        == Problem(.invalid, field: "market", #""mars" is not a market of this shop"#))
  }

  @Test func aBasketCostsItsBasePricesAndADeliveryShipsFree() async throws {
    catalog.stock([.tee, .mug])

    let priced = try await price(["var_tee": 2, "var_mug": 3], for: BuyerDetails(email: "ada@example.com"))

    #expect(priced.lines.map(\.total) == [3998, 2550])
    #expect(priced.totals == Totals(subtotal: 6548, total: 6548))
    #expect(priced.shippingMethod == "standard")
    #expect(try await price(["var_tee": 1]).shippingOptions == [])
  }

  @Test func whatCannotBeBoughtIsMarkedRatherThanRefused() async throws {
    catalog.stock([
      .guide.with { $0.isOnSale = false }, .tee.with { $0.prices = ["EUR": 1850] },
      .mug.with { $0.prices = ["USD": Money(Limits.amount)] },
    ])

    let priced = try await price(["var_guide": 1, "var_tee": 1, "var_mug": Limits.lineQuantity])

    #expect(priced.lines.map(\.obstacle) == [.notOnSale, .noPrice, .tooLarge])
    #expect(priced.totals == Totals())
  }

  private func price(_ items: KeyValuePairs<VariantID, Int>, for delivery: BuyerDetails? = nil) async throws
    -> PricedBasket
  {
    let lines = items.map { Basket.Line(id: LineID(rawValue: "line_\($0.key)"), variantId: $0.key, quantity: $0.value) }
    return try await bench.write {
      try pricing.price(Basket(cartId: "cart_1", market: .default, lines: lines), for: delivery, in: $0)
    }
  }
}
