import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import Models
import Testing

struct ProductDetailTests {
  private static let (red, blue) = ("https://example.com/red.jpg", "https://example.com/blue.jpg")
  private static let full = PutProduct(
    handle: "tee", title: "Tee", images: [ProductImage(url: red), ProductImage(url: blue)],
    variants: [.init(sku: "T", prices: ["USD": 100], barcode: "0012345678905", imageUrl: blue)], vendor: "North",
    type: "Shirts",
    attributes: [.init(name: "Care", value: "Wash: cold\n\nDry flat"), .init(name: "Fit", value: "Slim")],
    seoTitle: "A tee",
    seoDescription: "Soft.")

  let shop: CatalogBench

  init() async throws { shop = try await CatalogBench() }

  private func details(of product: AdminProduct) -> [String?] {
    [
      product.vendor, product.type, product.seoTitle, product.seoDescription, product.variants[0].barcode,
      product.variants[0].imageUrl,
    ]
      + (product.attributes ?? []).flatMap { [$0.name, $0.value] }
  }

  @Test func aPutThatKnowsNothingOfThemKeepsThemAndAnEmptyOneRemovesThem() async throws {
    let before = try await shop.bench.send(Self.full)
    var plain = PutProduct(
      handle: "tee", title: "Tee", images: Self.full.images, variants: [.init(sku: "T", prices: ["USD": 200])])
    #expect(try await details(of: shop.bench.send(plain)) == details(of: before))
    (plain.vendor, plain.attributes, plain.images) = ("", [], [])
    #expect(try await details(of: shop.bench.send(plain)) == [nil, "Shirts", "A tee", "Soft.", "0012345678905", nil])
    plain.variants[0].imageUrl = Self.red
    #expect(try await shop.bench.refusal(of: plain).errors?.map(\.field) == ["variants[0].imageUrl"])
  }

  @Test func anExportBringsThemToAnotherShop() async throws {
    _ = try shop.bench.bus.handle(GetStockLevels.self) { _, _ in [] }
    let (before, other) = try await (shop.bench.send(Self.full), CatalogBench())
    try await other.load(shop.bench.send(ExportCatalog()).csv)
    #expect(try await details(of: other.product("tee")) == details(of: before))
  }

  @Test func wooCommercesDescribingAttributesAreTheProducts() async throws {
    let long = "<p>\(String(repeating: "x", count: 2000))</p>"
    try await shop.load(
      """
      Type,SKU,Name,Parent,Regular price,Categories,Brands,Images,"GTIN, UPC, EAN, or ISBN",Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
      simple,M,Mug,,5,"Home > Cups, Sale",North,,,Story,\(long),,
      variable,T,Tee,,,,,\(Self.red),,Colour,"Red, Blue",Made of,"Cotton, Linen"
      variation,T-B,,T,9,,,\(Self.blue),96385074,Colour,Blue,,

      """)
    #expect(try await details(of: shop.product("mug")) == ["North", "Cups", nil, nil, nil, nil, "Story", long])
    #expect(
      try await details(of: shop.product("tee")) == [
        nil, nil, nil, nil, "96385074", Self.blue, "Made of", "Cotton, Linen",
      ])
  }

  @Test func aTranslationIsShownAndFound() async throws {
    var put = Self.full
    put.translations = ["de": Translation(title: "Leibchen")]
    try await shop.bench.send(put)
    let found = try await shop.bench.send(ListProducts(query: "leibchen", language: "de-AT")).items
    #expect(found.map { [$0.title, $0.seoTitle] } == [["Leibchen", nil]])
    #expect(try await shop.bench.send(GetProduct(handle: "tee", language: "fr")).title == "Tee")
    put.translations = ["German": Translation(title: "Leibchen")]
    #expect(try await shop.bench.refusal(of: put).errors?.map(\.field) == ["translations.German"])
  }
}
