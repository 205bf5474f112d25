import CatalogInterface
import Models
import PricingInterface
import Testing

struct TaxTests {
  private let shop: PricingBench
  private let book = CatalogVariant(id: "var_book", title: "Book", prices: ["USD": 1000], taxClass: "Reduced")
  private let lamp = CatalogVariant(id: "var_lamp", title: "Lamp", prices: ["USD": 3000])

  init() async throws {
    shop = try await PricingBench()
    shop.catalog.stock([book, lamp])
  }

  private func put(_ rates: [TaxRate]) async throws {
    let post = ShippingMethod(id: "post", name: "Post", price: 1000)
    try await shop.send(PutMarket(market: .default, currency: "USD", taxRates: rates, shippingMethods: [post]))
  }

  private func taxes(on goods: [CatalogVariant], to buyer: BuyerDetails) async throws -> [String] {
    try await shop.price(Basket(of: goods, quantities: goods.map { _ in 1 }), for: buyer).taxes.map {
      "\($0.percent): \($0.amount)"
    }
  }

  @discardableResult
  private func load(_ text: String) async throws -> TaxImport {
    try await shop.send(ImportTaxRates(file: Upload(bytes: Array(text.utf8))))
  }

  @Test func eachShareOfShippingBearsItsLinesRate() async throws {
    try await put([
      TaxRate("19", in: "DE", onShipping: true), TaxRate("7", in: "DE", taxClass: "reduced", onShipping: true),
    ])

    #expect(try await taxes(on: [book], to: .to("DE")) == ["7: 140"])
    #expect(try await taxes(on: [book, lamp], to: .to("DE")) == ["19: 713", "7: 88"])
  }

  @Test func withOneClassOnShippingAllOfItBearsThatRate() async throws {
    try await put([TaxRate("19", in: "DE", onShipping: true), TaxRate("7", in: "DE", taxClass: "reduced")])
    #expect(try await taxes(on: [book], to: .to("DE")) == ["19: 190", "7: 70"])
  }

  @Test func anExclusiveRateTakesThePlaceOfItsClassesOthers() async throws {
    var island = try TaxRate("0", in: "DE", postcodes: ["27498"])
    island.exclusive = true
    try await put([TaxRate("19", in: "DE"), TaxRate("7", in: "DE", taxClass: "reduced"), island])

    #expect(try await taxes(on: [book, lamp], to: .to("DE", postcode: "27498")) == ["7: 70", "0: 0"])
    #expect(try await taxes(on: [lamp], to: .to("DE", postcode: "80331")) == ["19: 570"])
  }

  @Test(arguments: [(3000, ["4: 120"]), (3001, [])])
  func aLineBelowTheThresholdIsExempt(threshold: Int, expected: [String]) async throws {
    var rate = try TaxRate("4", in: "US")
    rate.exemptBelow = Money(threshold)
    try await put([rate])
    #expect(try await taxes(on: [lamp], to: .to("US")) == expected)
  }

  @Test(arguments: [true, false])
  func aClassThatOneStateExemptsBelowAPriceIsOrdinaryElsewhere(isImported: Bool) async throws {
    var (newYork, california, exemption) = try (
      TaxRate("4", in: "US"), TaxRate("7", in: "US"), TaxRate("4", in: "US", taxClass: "reduced")
    )
    (newYork.region, california.region, exemption.region, exemption.exemptBelow) = ("NY", "CA", "NY", 1100)
    try await put([newYork, california] + (isImported ? [] : [exemption]))
    if isImported {
      let file = Upload(bytes: Array("State,ZIP,Rate\nNY,10001,4\n".utf8))
      try await shop.send(ImportTaxRates(file: file, taxClass: "reduced", exemptBelow: 1100))
    }

    #expect(try await taxes(on: [book], to: .to("US", postcode: "10001")) == [])
    #expect(try await taxes(on: [book, lamp], to: .to("US", postcode: "90001")) == ["7: 280"])
  }

  @Test(arguments: [true, false])
  func suchAClassIsOnShippingWhereTheStandardRatesAre(isOnShipping: Bool) async throws {
    var exemption = try TaxRate("10", in: "US", taxClass: "reduced", onShipping: !isOnShipping)
    exemption.exemptBelow = 1100
    try await put([TaxRate("10", in: "US", onShipping: isOnShipping), exemption])

    #expect(try await taxes(on: [book], to: .to("US")) == [])
    #expect(try await taxes(on: [lamp], to: .to("US")) == [isOnShipping ? "10: 400" : "10: 300"])
  }

  /// The lamp bears 1.5 cents and the book 0.5.
  @Test func aRateThatTwoClassesShareIsRoundedOnceAndAClassesTwinsEach() async throws {
    let (standard, reduced) = try (TaxRate("0.05", in: "US"), TaxRate("0.05", in: "US", taxClass: "reduced"))
    try await put([standard, reduced])
    #expect(try await shop.price(Basket(of: [book, lamp], quantities: [1, 1]), for: .to("US")).totals.tax == 2)

    try await put([standard, standard])
    #expect(try await taxes(on: [lamp], to: .to("US")) == ["0.05: 2", "0.05: 2"])
  }

  @Test(arguments: [("DE", "19: 570"), ("FR", "20: 600"), ("CH", "1: 30")])
  func aCountrysOwnRateComesBeforeTheEUsAndTheWorlds(country: String, expected: String) async throws {
    try await put([TaxRate("1", in: .restOfTheWorld), TaxRate("20", in: .eu), TaxRate("19", in: "DE")])
    #expect(try await taxes(on: [lamp], to: .to(Country(rawValue: country))) == [expected])
  }

  @Test func aLocalRateLeavesTheRestOfItsCountryInTheEU() async throws {
    try await put([TaxRate("19", in: .eu), TaxRate("0", in: "DE", postcodes: ["27498"])])

    #expect(try await taxes(on: [lamp], to: .to("DE", postcode: "80331")) == ["19: 570"])
    #expect(try await taxes(on: [lamp], to: .to("DE", postcode: "27498")) == ["0: 0"])
  }

  @Test func aZIPOutweighsTheTypedStateAndACatchAllRowDoesNot() async throws {
    try await put([TaxRate("4", in: "US", region: "NY")])
    for file in ["ZIP,Rate\n10001,8\n", "ZIP,Rate\n60601,10\n", "Country,State,Postcode,Rate\n*,*,*,0\n"] {
      #expect(try await load(file).replaced == 0)
    }

    #expect(try await taxes(on: [lamp], to: .to("US", region: "NJ", postcode: "10001")) == ["8: 240"])
    #expect(try await taxes(on: [lamp], to: .to("US", postcode: "10002")) == ["4: 120"])
  }

  @Test func theEUsRatesAreAddedOnceAndLeaveTheMerchantsOwn() async throws {
    try await put([TaxRate("21", in: "AT")])
    let first = try await shop.send(AddEUVAT(market: .default))

    #expect(try await shop.send(AddEUVAT(market: .default)) == first)
    #expect(try await taxes(on: [lamp], to: .to("HU")) == ["27: 1080"])
    #expect(try await taxes(on: [lamp], to: .to("AT")).first == "21: 630")
    #expect(try await taxes(on: [lamp], to: .to("ES", postcode: "38001")) == ["0: 0"])
    #expect(try await taxes(on: [lamp], to: .to("FR", postcode: "98000")) == ["20: 800"])
    try await shop.send(AddEUVAT(market: .default, homeCountry: "DE"))
    #expect(try await taxes(on: [book], to: .to("HU")) == ["7: 140"])
  }

  @Test(arguments: [
    "State,ZipCode,TaxRegionName,EstimatedCombinedRate,StateRate\nMA,02108,BOSTON,0.062500,0.05\n",
    "\u{FEFF}State;ZIP;Rate\r\nMassachusetts;2108;6,25\r\n\r\n", "Rates for 2030\nzip code\ttax rate\n'02108\t6.25%",
    "Country code,State code,Postcode / ZIP,City,Rate %,Tax name,Priority,Compound,Shipping,Tax class\nUS,MA,02100...02199;014*,,6.2500,Tax,1,0,0,\n",
  ])
  func aTableGivesTheSameRateHoweverItIsSaved(file: String) async throws {
    try await put([])
    #expect(try await load(file).rates == 1)
    #expect(try await taxes(on: [lamp], to: .to("US", postcode: "02108-1234")) == ["6.25: 188"])
    #expect(try await taxes(on: [lamp], to: .to("US", postcode: "02208")) == [])
  }

  @Test func wooCommerceTakesTheNarrowestRateOfEachPriorityAndCompoundsLast() async throws {
    try await put([])
    try await load(
      """
      Country code,State code,Postcode / ZIP,City,Rate %,Tax name,Priority,Compound,Shipping,Tax class
      CA,QC,*,*,9.5,QST,2,1,0,
      CA,*,*,*,5,GST,1,0,0,
      CA,ON,*,*,13,HST,1,0,0,
      CA,ON,,TOWN,14,Local,1,0,0,reduced
      """)

    #expect(try await taxes(on: [lamp], to: .to("CA", region: "Quebec")) == ["5: 150", "9.975: 299"])
    #expect(try await taxes(on: [lamp, book], to: .to("CA", postcode: "M5V 2T6")) == ["14: 140", "13: 390"])
  }

  @Test func aFileReplacesItsOwnStatesAndStandsInForTypedRates() async throws {
    try await put([TaxRate("4", in: "US", region: "NY")])
    try await load("State,ZIP,Rate\nNY,10001,8\nNY,10002,8\nTX,79703,8.25\n")

    #expect(try await load("State,ZIP,Rate\nNY,10001,9\n").replaced == 2)
    for (zip, expected) in [("10001", "9: 270"), ("10002", "4: 120"), ("79703", "8.25: 248")] {
      #expect(try await taxes(on: [lamp], to: .to("US", postcode: zip)) == [expected])
    }
    try await shop.send(DeleteTaxTables(market: .default, region: "Texas"))
    #expect(try await shop.send(ListTaxTables()).items.map(\.region) == ["NY"])
  }

  @Test(arguments: [
    ("NY,1000X,8", "row 3, column ZIP"), ("NX,10002,8", "row 3, column State"), ("NY,10002,", "row 3, column Rate"),
    ("NY,10002,0.08", "row 3, column Rate"), ("NY,10002,8,25", "row 3"), ("NY,10002,101", "row 3, column Rate"),
  ])
  func oneBadRowRefusesTheFile(row: String, place: String) async throws {
    let problem = await #expect(throws: Problem.self) { try await load("State,ZIP,Rate\nNY,10001,8\n\(row)\n") }
    #expect(problem?.errors?.map(\.field) == [place])
    #expect(try await shop.send(ListTaxTables()).items == [])
  }

  @Test func aPlaceThatWasPricedBeforeReadsNoImportedRate() async throws {
    try await put([])
    func cost() async throws -> Int {
      _ = try await taxes(on: [lamp], to: .to("US", postcode: "10001"))
      return try await shop.bench.database.statementCount {
        _ = try await taxes(on: [lamp], to: .to("US", postcode: "10001"))
      }
    }
    let before = try await cost()
    try await load("ZIP,Rate\n" + (10000..<12000).map { "\($0),8\n" }.joined())
    #expect(try await cost() == before)
  }
}
