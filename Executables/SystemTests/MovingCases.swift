import CatalogInterface
import Models
import OrdersInterface
import PricingInterface
import Testing

/// Moving a catalog into a shop and out again, with the real stock and prices.
struct MovingCases {
  private static let wooCommerce = #"""
    ID,Type,SKU,Name,Published,Description,Date sale price starts,Date sale price ends,Tax status,Tax class,In stock?,Stock,Backorders allowed?,Weight (lbs),Sale price,Regular price,Tags,Images,Parent,Attribute 1 name,Attribute 1 value(s)
    11,variation,TEE-S,Tee - S,1,,,,,parent,1,4,0,,15,20,,,id:10,Size,S
    10,variable,TEE,Ada's Tee,1,Soft\nand warm,,,taxable,reduced-rate,1,,0,.5,,,"Linen, Red\, white","https://example.com/a.jpg, https://example.com/b.jpg",,Size,"S, M"
    12,variation,TEE-M,Tee - M,1,,2001-01-01,2090-01-31,,parent,1,'-2,notify,2,12.5,21,,,TEE,Size,M
    13,"simple, virtual",,Ada's Tee,'-1,,,,none,,0,,0,,,5,,,,,
    14,grouped,SET,Set,1,,,,taxable,,1,,0,,,,,,,,
    15,external,OUT,Elsewhere,1,,,,taxable,,1,,0,,,9,,,,,

    """#

  let shop: TestShop

  init() async throws { shop = try await TestShop() }

  @Test func wooCommercesExportKeepsItsVariationsSalesAndStock() async throws {
    let report = try await shop.load(Self.wooCommerce)
    #expect(report.warnings.map(\.row) == [6, 7])
    let tee = try await shop.send(GetProduct(handle: "adas-tee"))
    #expect((tee.description, tee.tags, tee.images.count) == ("Soft\nand warm", ["Linen", "Red, white"], 2))
    #expect(tee.variants.map(\.options) == ["S", "M"].map { [VariantOption(name: "Size", value: $0)] })
    #expect(tee.variants.map { [$0.price, $0.regularPrice] } == [[1500, 2000], [1250, 2100]])
    #expect(tee.variants.map(\.weightGrams) == [227, 907])
    #expect(tee.variants.map(\.taxClass) == ["reduced-rate", "reduced-rate"])
    let stock = try await [shop.stock("TEE-S"), shop.stock("TEE-M")]
    #expect(stock.map(\.onHand) == [4, -2] && stock.map(\.allowBackorder) == [false, true])
    #expect(try await shop.send(ListPriceLists()).items.map(\.endsAt) == [Timestamp("2090-02-01T00:00:00Z")])

    let namesake = try await shop.send(GetAnyProduct(handle: "adas-tee-2"))
    let variant = try #require(namesake.variants.first)
    #expect(namesake.status == .draft && variant.taxClass == "exempt" && !variant.requiresShipping)
    #expect(try await shop.stock(VariantReference(variant.id)).tracked)
  }

  @Test func aRenamedProductIsFoundAgainAndASaleEndsOnlyWhenTheFileSaysSo() async throws {
    try await shop.load(Self.wooCommerce)
    #expect(try await shop.load(Self.wooCommerce).products == .init(updated: 2))
    #expect(try await shop.load("ID,Name,Regular price\n13,Poster,6\n").products == .init(updated: 1))
    #expect(try await shop.send(GetAnyProduct(handle: "adas-tee-2")).title == "Poster")

    func prices() async throws -> [Money] { try await shop.send(GetProduct(handle: "adas-tee")).variants.map(\.price) }
    try await shop.load("SKU,Parent,Regular price\nTEE-S,TEE,30\nTEE-M,TEE,31\n")
    #expect(try await prices() == [1500, 1250])
    try await shop.load("SKU,Parent,Sale price\nTEE-S,id:10,\nTEE-M,id:10,\n")
    #expect(try await prices() == [3000, 3100])
    #expect(try await shop.send(ListPriceLists()).items.isEmpty)
  }

  @Test(arguments: [
    ("1,variation,,5,id:9,", "no known product"), ("1,variation,,5,,", "needs its product's SKU"),
    ("1,simple,A,5,,\n1,simple,B,5,,", "same ID or SKU as row 2"), ("1,simple,A,€5,,", "--currency EUR"),
  ])
  func aBadWooCommerceRowRefusesTheFile(rows: String, cause: String) async throws {
    let file = Upload(bytes: Array("ID,Type,Name,Regular price,Parent,SKU\n\(rows)\n".utf8))
    #expect(try await shop.refusal(of: ImportCatalog(file: file)).detail?.contains(cause) == true)
  }

  @Test func optionValuesWithCommasSurviveExportImportAndExport() async throws {
    try await shop.load(
      "\u{FEFF}Handle,Title,Option1 Name,Option1 Value,Variant Price\nrope,Rope,Length,\"1,2 m\",5\nrope,,,\"1,5 m\",6\n"
    )
    #expect(try await shop.send(GetProduct(handle: "rope")).variants.map { $0.options[0].value } == ["1,2 m", "1,5 m"])
    let (file, other) = try await (shop.export(), TestShop())
    try await other.load(file)
    #expect(try await other.export() == file)
  }

  @Test func editingAnExportsPricesChangesOnlyPricesAndASoldUnitStaysSold() async throws {
    try await shop.sell("MUG", price: 1234, stock: 5)
    let file = try await shop.export()
    try await shop.send(FulfillOrder(orderId: shop.buy(["MUG": 1]).id))
    var expected = try await shop.send(GetAnyProduct(handle: "MUG"))
    (expected.variants[0].prices, expected.version) = (["USD": 1500], 2)

    let edited = file.split(separator: "12.34").joined(separator: "15")
    try await shop.load(edited)
    #expect(try await shop.send(GetAnyProduct(handle: "MUG")) == expected)
    #expect(try await shop.stock("MUG").onHand == 4)
    let empty = try await TestShop()
    try await empty.load(edited)
    #expect(try await empty.stock("MUG").onHand == 5)
  }

  @Test func awkwardProductsComeBackAsTheyWereAcrossSeveralPieces() async throws {
    let texts = ["=1+1", "'=1", "'plain", "-5", "@a", "007", "1.23E+12", "a\"b", "a;b,c", "end\\", "索"]
    for (index, text) in texts.enumerated() {
      let options = (0...index % 5).map { VariantOption(name: "\(text) \($0)", value: text) }
      try await shop.send(
        PutProduct(
          handle: text == "end\\" ? "end" : text, title: text,
          description: text + String(repeating: "\nline", count: 6000),
          status: [.active, .draft, .archived][index % 3], tags: [text, "last"],
          images: (0..<index % 4).map { ProductImage(url: "https://example.com/\($0).jpg", alt: text) },
          variants: [
            .init(
              sku: text, options: options, prices: ["USD": 129_900], compareAtPrices: ["USD": 200_000],
              weightGrams: 1250, taxClass: "reduced"),
            .init(
              options: [VariantOption(name: "Other", value: "+")], prices: ["USD": 0], taxClass: "exempt",
              requiresShipping: false),
          ]))
    }
    #expect(try await shop.send(ExportCatalog()).nextCursor != nil)
    let (file, other) = try await (shop.export(), TestShop())
    #expect(!file.contains(",=") && !file.contains(",@") && !file.contains("\"="))
    #expect(try await other.load(file).warnings == [])
    #expect(try await other.productsWithoutIDs() == shop.productsWithoutIDs())
    #expect(try await other.export() == file)
  }
}

extension TestShop {
  @discardableResult
  fileprivate func load(_ csv: String) async throws -> CatalogImport {
    let started = try await send(ImportCatalog(file: Upload(bytes: Array(csv.utf8))))
    try await wait(seconds: 0)
    return try await send(GetImport(importId: started.id))
  }

  fileprivate func export(after cursor: String? = nil) async throws -> String {
    let piece = try await send(ExportCatalog(cursor: cursor))
    return piece.nextCursor == nil ? piece.csv : try await piece.csv + export(after: piece.nextCursor)
  }

  fileprivate func productsWithoutIDs() async throws -> [AdminProduct] {
    try await send(ListAllProducts()).items.map {
      var product = $0
      product.id = "prod"
      for index in product.variants.indices { product.variants[index].id = "var" }
      return product
    }
  }
}
