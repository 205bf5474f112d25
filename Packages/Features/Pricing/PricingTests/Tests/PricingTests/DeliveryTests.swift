import Models
import PricingInterface
import Testing

/// How the address and the parcel decide tax and shipping.
struct DeliveryTests {
  let shop: PricingBench

  init() async throws { shop = try await PricingBench() }

  @Test(arguments: [
    (BuyerDetails.to("US"), ["1"]), (.to("US", region: "CA"), ["1"]), (.to("US", region: " ny "), ["1", "2"]),
    (.to("US", region: "NY", postcode: "10001"), ["1", "2", "3"]),
    (.to("US", region: "NY", postcode: "100"), ["1", "2", "3"]),
    (.to("US", region: "NY", postcode: "21001"), ["1", "2"]), (.to("US", region: "NJ", postcode: "10001"), ["1"]),
    (.to("GB", postcode: "sw1a1aa"), ["4"]), (.to("GB", postcode: " SW1A  1AA"), ["4"]),
    (.to("GB", postcode: "SW1A 1AAB"), []),
    (.to("GB", postcode: "E1 6AN"), ["4"]), (.to("GB"), []), (.to("FR", region: "NY", postcode: "10001"), []),
  ])
  func aLineBearsEveryRateWhoseZoneHasTheAddress(delivery: BuyerDetails, rates: [String]) async throws {
    try await put(rates: [
      TaxRate("1", in: "US"), TaxRate("2", in: "US", region: "NY"),
      TaxRate("3", in: "US", region: "ny", postcodes: ["100*"]),
      TaxRate("4", in: "GB", postcodes: ["SW1A 1AA", "e1 *"]), TaxRate("5", in: "US", taxClass: "reduced"),
    ])

    #expect(try await shop.price(Basket(["var_mug": 1]), for: delivery).taxes.map(\.name) == rates)
  }

  @Test func aCartHasNoShippingAndIsTaxedForTheFirstCountry() async throws {
    try await put(countries: ["DE", "FR"], rates: [TaxRate("20", in: "FR"), TaxRate("10", in: "DE")])

    #expect(try await shop.price(Basket(["var_mug": 1])).totals == Totals(subtotal: 850, tax: 85, total: 935))
  }

  @Test func whatDoesNotShipNeedsNoMethodAndIsTaxedAtTheBillingAddress() async throws {
    shop.catalog.stock([.guide.with { $0.prices = ["USD": 1000] }])
    try await put(
      countries: ["DE", "FR"], rates: [TaxRate("20", in: "FR", onShipping: true), TaxRate("10", in: "DE")])

    let billed = try await shop.price(
      Basket(["var_guide": 1]), for: BuyerDetails(email: "a@example.com", billingAddress: .at("FR")))

    #expect(billed.shippingOptions == [])
    #expect(billed.shippingMethod == nil)
    #expect(billed.totals == Totals(subtotal: 1000, tax: 200, total: 1200))
    #expect(try await shop.price(Basket(["var_guide": 1]), for: BuyerDetails(email: "a@example.com")).totals.tax == 100)
  }

  @Test func theCheapestMethodOnOfferIsTakenUnlessAnotherIsChosen() async throws {
    try await put(methods: [
      .flat, ShippingMethod(id: "bike", name: "Bike", price: 100, countries: ["DE"], postcodes: ["10*"]),
      ShippingMethod(id: "van", name: "Van", price: 300, countries: ["DE", "AT"]),
    ])
    func price(_ delivery: BuyerDetails) async throws -> PricedBasket {
      try await shop.price(Basket(["var_mug": 1]), for: delivery)
    }

    #expect(try await price(.to("DE", postcode: "10115")).shippingOptions.map(\.id) == ["bike", "van", "flat"])
    #expect(try await price(.to("DE", postcode: "10115")).totals.shipping == 100)
    #expect(try await price(.to("DE", postcode: "10115", by: "flat")).totals.shipping == 500)
    #expect(try await price(.to("AT", postcode: "1010", by: "bike")).shippingMethod == "van")
    #expect(try await price(.to("FR")).shippingOptions.map(\.id) == ["flat"])
  }

  @Test(arguments: [(1, ["light"]), (2, ["light", "heavy"]), (3, ["heavy"]), (4, [])])
  func weightLimitsIncludeTheirEndsAndCountOnlyWhatShips(mugs: Int, offered: [String]) async throws {
    shop.catalog.stock([.mug.with { $0.weightGrams = 500 }, .guide.with { $0.weightGrams = 9000 }])
    try await put(methods: [
      ShippingMethod(id: "light", name: "Light", price: 100, maxGrams: 1000),
      ShippingMethod(id: "heavy", name: "Heavy", price: 200, minGrams: 1000, maxGrams: 1999),
    ])

    let priced = try await shop.price(Basket(["var_mug": mugs, "var_guide": 1]), for: .to("US"))

    #expect(priced.shippingOptions.map(\.id) == offered)
    #expect(priced.shippingMethod == offered.first)
  }

  @Test(arguments: [(750, 0), (751, 500)] as [(Money, Money)])
  func shippingIsFreeOnceTheDiscountedGoodsReachTheThreshold(threshold: Money, shipping: Money) async throws {
    try await put(methods: [ShippingMethod(id: "post", name: "Post", price: 500, freeFrom: threshold)])
    try await shop.send(PutPromotion.dollarOff("save"))

    #expect(try await shop.price(Basket(["var_mug": 1], codes: ["SAVE"]), for: .to("US")).totals.shipping == shipping)
  }

  @Test func freeShippingIsCreditedOnceAndIsNoDiscountOnTheLines() async throws {
    try await put(rates: [TaxRate("10", in: "US", onShipping: true)])
    for id: PromotionID in ["a", "b"] { try await shop.send(PutPromotion(promotionId: id, kind: .freeShipping)) }

    let priced = try await shop.price(Basket(["var_mug": 1]), for: .to("US"))

    #expect(priced.promotions == [Discount(promotionId: "a", amount: 500)])
    #expect(priced.totals == Totals(subtotal: 850, tax: 85, total: 935))
  }

  @Test func freeShippingIsNotSpentWhereAMethodIsFreeAlready() async throws {
    try await put(methods: [.flat, ShippingMethod(id: "courier", name: "Courier", price: 900, freeFrom: 850)])
    let without = try await shop.price(Basket(["var_mug": 1]), for: .to("US"))
    try await shop.send(PutPromotion(promotionId: "free", kind: .freeShipping))

    let priced = try await shop.price(Basket(["var_mug": 1]), for: .to("US"))

    #expect([without.shippingMethod, priced.shippingMethod] == ["courier", "courier"])
    #expect(priced.promotions == [])
  }

  private func put(countries: [Country]? = nil, rates: [TaxRate] = [], methods: [ShippingMethod] = [.flat]) async throws
  {
    try await shop.send(
      PutMarket(market: .default, currency: "USD", countries: countries, taxRates: rates, shippingMethods: methods))
  }
}
