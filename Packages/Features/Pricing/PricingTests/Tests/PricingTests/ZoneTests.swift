import CatalogInterface
import Models
import PricingInterface
import Testing

struct ZoneTests {
  private let shop: PricingBench
  private let sack = CatalogVariant(id: "var_sack", title: "Sack", prices: ["USD": 1000], weightGrams: 1000)

  init() async throws {
    shop = try await PricingBench()
    shop.catalog.stock([sack])
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD", countries: ["DE", .eu, "US"], taxRates: [TaxRate("19", in: "DE")],
        shippingMethods: [
          .init(
            id: "home", name: "Home", price: 400, maxGrams: 5000, zone: "de",
            weightBands: [.init(aboveGrams: 2000, price: 700)], maxDays: 2),
          .init(id: "eu", name: "EU", price: 1200, zone: "eu", priceBands: [.init(from: 3000, price: 600)]),
          .init(id: "far", name: "Far", price: 3000, zone: "world"),
          .init(id: "air", name: "Air", price: 5000, zone: "remote"),
        ],
        zones: [
          .init(id: "world", name: "World", countries: [.restOfTheWorld]),
          .init(id: "eu", name: "EU", countries: [.eu]),
          .init(id: "de", name: "Germany", countries: ["DE"]),
          .init(id: "isle", name: "Isle", countries: ["DE"], postcodes: ["27498"]),
          .init(id: "remote", name: "Remote", countries: ["US"], regions: ["Alaska", "HI"]),
        ]))
  }

  private func price(sacks: Int, to country: Country, _ postcode: String? = nil) async throws -> PricedBasket {
    try await shop.price(Basket(of: [sack], quantities: [sacks]), for: .to(country, postcode: postcode))
  }

  @Test(arguments: [
    ("DE", "80331", 2, "home 400"), ("DE", "80331", 3, "home 700"), ("DE", "80331", 5, "home 700"),
    ("DE", "27498", 1, ""),
    ("FR", "75001", 2, "eu 1200"), ("FR", "75001", 3, "eu 600"), ("US", "10001", 1, "far 3000"),
    ("US", "99501", 1, "air 5000"),
  ])
  func anAddressGetsTheBandOfItsNarrowestZone(country: String, postcode: String, sacks: Int, offer: String) async throws
  {
    let options = try await price(sacks: sacks, to: Country(rawValue: country), postcode).shippingOptions
    #expect(options.map { "\($0.id) \($0.price)" }.joined() == offer)
  }

  @Test(arguments: [("10001", "plain"), ("99501", "air"), ("79703", "")])
  func aMethodWithNoZoneUndercutsNone(postcode: String, offer: String) async throws {
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD",
        shippingMethods: [
          .init(id: "plain", name: "Plain", price: 600), .init(id: "air", name: "Air", price: 2000, zone: "ak"),
        ],
        zones: [
          .init(id: "ak", name: "Alaska", countries: ["US"], regions: ["AK"]),
          .init(id: "tx", name: "Texas", countries: ["US"], regions: ["TX"]),
        ]))
    #expect(try await price(sacks: 1, to: "US", postcode).shippingOptions.map(\.id).joined() == offer)
  }

  @Test func whatStandsInTheWayIsNamed() async throws {
    #expect(
      try await price(sacks: 6, to: "DE").hindrance?.detail
        == "weigh 6 kg, and the most weight that can be sent to this address is 5 kg")
    #expect(try await price(sacks: 1, to: "US").hindrance?.field == "region")
  }

  @Test func twoPoundsAreTwoPounds() async throws {
    shop.catalog.stock([CatalogVariant(id: sack.id, title: "Bag", prices: sack.prices, weightGrams: 454)])
    let method = ShippingMethod(
      id: "post", name: "Post", price: 1, maxGrams: WeightUnit.pound.grams(fromPlainText: "2"))
    try await shop.send(PutMarket(market: .default, currency: "USD", shippingMethods: [method], weightUnit: .pound))

    #expect(try await price(sacks: 2, to: "US").shippingMethod == "post")
    #expect(try await price(sacks: 3, to: "US").hindrance?.detail.hasSuffix("is 2 lb") == true)
  }

  @Test func aTrialSaysWhy() async throws {
    let trial = try await shop.send(TryAddress(market: .default, country: "DE", postcode: "D-80331", grams: 2500))

    #expect(trial.place.postcode == "80331" && trial.rates.map(\.reason) == ["It is for all of Germany."])
    #expect(trial.methods.map(\.price) == [700, nil, nil, nil])
    #expect(trial.methods[1].reason == "It is for the zone EU, and the address is in Germany.")
  }

  @Test func gapsAreWarnedOf() async throws {
    #expect(
      try await shop.send(ListMarketWarnings()).items.map(\.detail) == [
        "These are sold to and have no tax rate: Austria, Belgium, Bulgaria, Cyprus, Czechia, Denmark and 21 more."
          + " If that is right, add one of 0% for the rest of the world.",
        "No band takes a parcel of more than 5 kg to Germany.",
      ])
  }
}
