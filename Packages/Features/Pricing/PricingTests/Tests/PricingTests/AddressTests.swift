import Models
import PricingInterface
import Testing

@testable import PricingImplementation

struct AddressTests {
  @Test(arguments: [
    ("US", "79703", "79703-2104", true), ("US", "79703", "797032104", true), ("US", "79703", " ７９７０３ ", true),
    ("US", "79703", "79704", false), ("US", "79703-2104", "79703", false), ("US", "797*", "79703-2104", true),
    ("US", "90001...90099", "90001", true), ("US", "90001...90099", "90099-1234", true),
    ("US", "90001...90099", "90000", false), ("US", "90001...90099", "90100", false),
    ("GB", "NG1 *", "NG10 1AA", false), ("GB", "NG1 *", "ng11aa", true), ("GB", "NG1*", "NG10 1AA", true),
    ("GB", "NG11*", "NG1 1AA", false), ("GB", "NG1", "NG1 1AA", true), ("GB", "NG1", "NG10 1AA", false),
    ("GB", "SW1A1*", "SW1A 1AA", true), ("GB", "sw1a1aa", "SW1A 1AA", true), ("GB", "NG10 *", "NG10", true),
    ("DE", "27498", "D-27498", true), ("LV", "LV-1050", "lv1050", true), ("NL", "1012", "1012ab", true),
    ("CA", "K1A *", "k1a0b1", true), ("PL", "00-950", "00950", true), ("PT", "9000...9499", "9400-123", true),
  ])
  func postcodesAreReadByTheirCountrysShape(country: String, pattern: String, typed: String, matches: Bool) throws {
    let (country, place) = (Country(rawValue: country), Place(country: Country(rawValue: country), postcode: typed))
    let schedule = TaxSchedule([TaxRule(try TaxRate("5", in: country, postcodes: [pattern]))], tables: [])

    #expect(schedule.verdicts(at: place, imported: []).count == (matches ? 1 : 0))
    #expect(Area(countries: nil, postcodes: [pattern]).miss(of: place) == (matches ? nil : .postcode))
  }

  @Test func aRangeTakesExactlyItsOwnPostcodes() {
    let area = Area(countries: ["AT"], postcodes: ["1234...3071"])
    #expect(
      (1000...3999).filter { area.miss(of: Place(country: "AT", postcode: "\($0)")) == nil } == Array(1234...3071))
  }

  @Test(
    arguments: [
      ("NY", "New York", nil), ("New York", "ny", nil), ("NY", "N.Y.", nil), ("NY", "US-NY", nil), ("NY", nil, "10001"),
      ("NY", "Brooklyn", "11201-1234"), ("NY", nil, "06390"), ("Gotham", "gotham", "10001"),
    ] as [(String, String?, String?)])
  func aRegionIsKnownByCodeNameOrPostcode(rate: String, typed: String?, postcode: String?) async throws {
    let shop = try await PricingBench()
    let rates = [try TaxRate("10", in: "US", region: rate), try TaxRate("50", in: "US", region: "CT")]
    try await shop.send(PutMarket(market: .default, currency: "USD", taxRates: rates, shippingMethods: [.flat]))

    let priced = try await shop.price(
      Basket(of: [.mug], quantities: [1]), for: .to("US", region: typed, postcode: postcode))

    #expect(priced.taxes.map(\.name) == ["10"] && priced.missingForTax == nil)
  }

  @Test(arguments: [
    (Locality(country: "US", postcode: "100011234"), "NY 10001-1234"),
    (.init(country: "US", region: "Texas"), "postcode"),
    (.init(country: "US", region: "Txeas", postcode: "79703"), "region"),
    (.init(country: "US", postcode: "1234"), "postcode"),
    (.init(country: "CA", region: "Québec", postcode: "h2x1y4"), "QC H2X 1Y4"),
    (.init(country: "AU", postcode: "2601"), "ACT 2601"),
    (.init(country: "DE", region: "New York", postcode: "D-80331"), "- 80331"), (.init(country: "IE"), "- -"),
    (.init(country: "BR", postcode: "01001000"), "region"), (.init(country: "HK"), "- -"),
  ])
  func aFormIsCheckedForWhatItsCountryNeeds(typed: Locality, outcome: String) async throws {
    let shop = try await PricingBench()
    do {
      let place = try await shop.send(CheckAddress(typed))
      #expect("\(place.region ?? "-") \(place.postcode ?? "-")" == outcome)
    } catch let problem as Problem {
      #expect(problem.errors?.map(\.field) == [outcome])
    }
  }

  @Test func aFormHasItsCountrysOrderAndWords() async throws {
    let shop = try await PricingBench()
    let american = try await shop.send(GetAddressFormat(country: "US"))
    #expect(american.order == ["city", "region", "postcode"] && american.postcode?.label == "ZIP code")
    #expect(try await shop.send(GetAddressFormat(country: "DE")).order == ["postcode", "city"])

    let rate = try TaxRate("1", in: "DE", region: "Bayern")
    try await shop.send(PutMarket(market: .default, currency: "USD", taxRates: [rate], shippingMethods: []))
    #expect(try await shop.send(GetAddressFormat(country: "DE")).order == ["postcode", "city", "region"])
  }
}
