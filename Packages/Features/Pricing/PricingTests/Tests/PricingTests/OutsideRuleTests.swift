import CatalogInterface
import CatalogMocks
import CoreServicesMocks
import Models
import PricingInterface
import Testing

private struct Courier: ShippingRater {
  var id = "courier"
  let answer: @Sendable (Shipment) -> [ShippingOption]

  func options(for shipment: Shipment) -> [ShippingOption] { answer(shipment) }
}

private struct Assessor: TaxCalculator {
  let answer: @Sendable (TaxableBasket) -> [TaxCharge]?

  func charges(for basket: TaxableBasket) -> [TaxCharge]? { answer(basket) }
}

extension TaxCharge {
  fileprivate init(_ name: String = "State", _ items: [LineID: Money], shipping: Money = 0) {
    self.init(name: name, percent: Percent("5")!, items: items, shipping: shipping)
  }
}

struct OutsideRuleTests {
  static let basket = Basket(of: [.mug, .guide], quantities: [2, 1])
  static let mug = basket.lines[0].id
  static let mugs = CatalogVariant.mug.prices["USD"]! + CatalogVariant.mug.prices["USD"]!

  @Test func aRatersOptionsStandBesideTheMarketsAndAreTaxedAndWaivedAlike() async throws {
    let seen = Recording<Shipment>()
    let shop = try await PricingBench(raters: [
      Courier {
        seen.append($0)
        return $0.destination.country == "US" ? [ShippingOption(id: "flat", name: "Bike", price: 300)] : []
      }
    ])
    let rate = try TaxRate("10", in: "US", onShipping: true)
    try await shop.send(PutMarket(market: .default, currency: "USD", taxRates: [rate], shippingMethods: [.flat]))

    let priced = try await shop.price(Self.basket, for: .to("US", postcode: "97301"))
    #expect(priced.shippingOptions.map(\.id) == ["courier:flat", "flat"])
    #expect(priced.totals.shipping == 300 && priced.shippingTax == 30)
    #expect(seen.values.map { $0.items.map(\.amount) } == [[Self.mugs]])
    #expect(seen.values.first?.destination == BasketDestination(country: "US", region: "OR", postcode: "97301"))

    try await shop.send(PutMarket(market: .default, currency: "USD", shippingMethods: []))
    try await shop.send(PutPromotion(promotionId: "free", kind: .freeShipping))
    let free = try await shop.price(Self.basket, for: .to("US"))
    #expect(free.shippingMethod == "courier:flat" && free.totals.shipping == 0)
    #expect(free.promotions.map(\.amount) == [300])
    #expect(try await shop.price(Self.basket, for: .to("DE")).shippingMethod == nil)
  }

  @Test(arguments: [false, true])
  func aCalculatorAnswersOrLeavesItToTheMarket(pricesIncludeTax: Bool) async throws {
    let basket = Basket(of: [.mug, .tee], quantities: [2, 1])
    let charges = [
      TaxCharge("State", [Self.mug: 101, basket.lines[1].id: 7], shipping: 25), TaxCharge("City", [Self.mug: 9]),
    ]
    let shop = try await PricingBench(calculators: [
      Assessor { _ in nil }, Assessor { $0.destination.region == "NY" ? charges : nil },
    ])
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD", pricesIncludeTax: pricesIncludeTax, taxRates: [TaxRate("10", in: "US")],
        shippingMethods: [.flat]))

    let priced = try await shop.price(basket, for: .to("US", region: "NY"))

    #expect(priced.lines.map(\.tax) == [110, 7] && priced.shippingTax == 25 && priced.totals.tax == 142)
    #expect(priced.taxes.map(\.name) == ["State", "City"] && priced.taxes.map(\.amount) == [133, 9])
    #expect(priced.lines[0].total == Self.mugs + (pricesIncludeTax ? 0 : 110))
    #expect(priced.totals.total == priced.totals.subtotal + 500 + (pricesIncludeTax ? 0 : 142))
    #expect(try await shop.price(Self.basket, for: .to("US", region: "OR")).taxes.map(\.name) == ["10"])
  }

  @Test(arguments: [
    [ShippingOption(id: "a", name: "A", price: -1)], [ShippingOption(id: "a", name: "A", price: Money(.max))],
    [ShippingOption(id: "a:b", name: "A", price: 1)], [ShippingOption(id: "a", name: "", price: 1)],
    [ShippingOption(id: String(repeating: "a", count: 57), name: "A", price: 1)],
    Array(repeating: ShippingOption(id: "a", name: "A", price: 1), count: 2),
  ])
  func aFaultyRaterStopsACheckout(options: [ShippingOption]) async throws {
    try await expectFault(of: "Courier", in: PricingBench(raters: [Courier { _ in options }]))
  }

  @Test(arguments: [
    [TaxCharge("A", [mug: -1])], [TaxCharge("A", [mug: Money(.max)]), TaxCharge("B", [mug: Money(.max)])],
    [TaxCharge("A", ["line_none": 1])], [TaxCharge("A", [:], shipping: 501)], [TaxCharge("A\n", [:])],
    [TaxCharge("A", [mug: mugs]), TaxCharge("B", [mug: 1])],
  ])
  func aFaultyCalculatorStopsACheckout(charges: [TaxCharge]) async throws {
    try await expectFault(of: "Assessor", in: PricingBench(calculators: [Assessor { _ in charges }]))
  }

  @Test func twoRatersCannotShareAnID() async {
    await #expect(throws: Problem.self) { try await PricingBench(raters: [Courier { _ in [] }, Courier { _ in [] }]) }
  }

  private func expectFault(of name: String, in shop: PricingBench) async throws {
    try await shop.send(PutMarket(market: .default, currency: "USD", pricesIncludeTax: true, shippingMethods: [.flat]))
    let problem = await #expect(throws: Problem.self) {
      try await shop.bench.write { try shop.useCase.priceAndHoldUses(Self.basket, for: .to("US"), in: $0) }
    }
    #expect(problem?.status == 500 && problem?.detail?.hasPrefix("The shop's \(name) is faulty: ") == true)
    let shown = try await shop.price(Self.basket, for: .to("US"))
    #expect(shown.totals.total == shown.totals.subtotal + 500)
  }
}
