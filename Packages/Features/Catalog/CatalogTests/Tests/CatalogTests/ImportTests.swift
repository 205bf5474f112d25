import CatalogInterface
import CoreServicesMocks
import InventoryInterface
import Models
import Testing

struct ImportTests {
  static let oldHeader = """
    Handle,Title,Body (HTML),Vendor,Tags,Published,Option1 Name,Option1 Value,Variant SKU,Variant Grams,\
    Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,\
    Variant Requires Shipping,Variant Taxable,Image Src,Image Position,Image Alt Text
    """
  static let newHeader = """
    URL handle,Title,Description,Vendor,Tags,Published on online store,Option1 name,Option1 value,SKU,\
    Weight value (grams),Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,\
    Compare-at price,Requires shipping,Charge tax,Product image URL,Image position,Image alt text
    """
  static let rows = """
    rope,Rope,"<p>A ""good""
    rope</p>",Knots,"Boat, Hemp",TRUE,Length,"1,2 m",'007,450.0,shopify,5,deny,19.99,24.5,true,true,https://example.com/b.jpg,2,
    map,Map,,,,false,Title,Default Title,,0,,0,deny,0.07,,false,false,,,
    rope,,,,,,,"1,5 m",索-2,566.99,shopify,-2,continue,21,,true,true,,,
    rope,,,,,,,,,,,,,,,,,https://example.com/a.jpg,1,Coiled
    """
  static let file = "\(oldHeader)\n\(rows)\n"

  let shop: CatalogBench

  init() async throws {
    shop = try await CatalogBench()
    shop.stock.arrange { _ in Done() }
  }

  @Test(arguments: [
    file, "\(newHeader)\n\(rows)", "\u{FEFF}" + file.split(separator: "\n").joined(separator: "\r\n"),
    file.split(separator: "\n").joined(separator: "\r"),
    "My shop\n\n" + oldHeader.uppercased().split(separator: ",").joined(separator: " , ") + "\n,,,\n\(rows)\n\n , \n",
  ])
  func everySpellingOfAFileGivesTheSameCatalog(csv: String) async throws {
    let report = try await shop.load(csv)
    #expect(report.status == .completed)
    #expect(report.progress == .init(done: 2, total: 2))
    #expect([report.products, report.variants] == [.init(created: 2), .init(created: 3)])
    #expect(report.warnings == [])

    let rope = try await shop.product("rope")
    let ids = rope.variants.map(\.id)
    #expect((rope.title, rope.description, rope.status) == ("Rope", "<p>A \"good\"\nrope</p>", .active))
    #expect(rope.tags == ["Boat", "Hemp"])
    #expect(
      rope.images == [.init(url: "https://example.com/a.jpg", alt: "Coiled"), .init(url: "https://example.com/b.jpg")])
    #expect(rope.variants.map(\.options) == ["1,2 m", "1,5 m"].map { [VariantOption(name: "Length", value: $0)] })
    #expect(rope.variants.map(\.sku) == ["007", "索-2"])
    #expect(rope.variants.map(\.prices) == [["USD": 1999], ["USD": 2100]])
    #expect(rope.variants.map(\.compareAtPrices) == [["USD": 2450], [:]])
    #expect(rope.variants.map(\.weightGrams) == [450, 567])
    let levels: [ImportStock.Level] = [
      .init(variantId: ids[0], tracked: true, onHand: 5, allowBackorder: false),
      .init(variantId: ids[1], tracked: true, onHand: -2, allowBackorder: true),
    ]
    #expect(shop.stock.calls == [levels.sorted { $0.variantId < $1.variantId }])

    let map = try await shop.product("map")
    #expect(map.status == .draft)
    #expect(
      map.variants == [
        .init(
          id: map.variants[0].id, options: [], prices: ["USD": 7], compareAtPrices: [:], weightGrams: 0,
          taxClass: "exempt", requiresShipping: false)
      ])
  }

  @Test func importingAgainChangesNothingAndLeavesStockAloneUnlessAsked() async throws {
    try await shop.load(Self.file)
    let before = try await shop.allProducts()
    shop.bench.clock.advance(seconds: 60)
    let report = try await shop.load(Self.file)
    #expect([report.products, report.variants] == [.init(updated: 2), .init(updated: 3)])
    #expect(try await shop.allProducts() == before)
    #expect(shop.stock.calls.count == 1)

    try await shop.load(Self.file, stock: true)
    #expect(shop.stock.calls.last?.count == 3)
    #expect(
      shop.stock.calls.last?.contains(.init(variantId: before[0].variants[0].id, tracked: false, allowBackorder: false))
        == true)
  }

  @Test func whatAFileLacksStaysAsItIs() async throws {
    try await shop.load(Self.file)
    var expected = try await shop.allProducts()
    let report = try await shop.load("Handle;SKU;Price\nrope;索-2;17,5\nmap;;3\n", currency: "EUR")
    expected[0].variants[0].prices["EUR"] = 300
    expected[1].variants[1].prices["EUR"] = 1750
    (expected[0].version, expected[1].version) = (2, 2)
    #expect(try await shop.allProducts() == expected)
    #expect(
      report.warnings == [
        .init(row: 2, detail: "leaves out 1 of the product's variants, which stay as they are", kind: .remark)
      ])

    try await shop.load("\(Self.oldHeader)\nrope,,,,,,Length,\"1,5 m\",索-2,,,,,22,,,,,,\n")
    (expected[1].variants[1].prices["USD"], expected[1].version) = (2200, 3)
    #expect(try await shop.allProducts() == expected)
  }

  @Test func aQuantityThatIsNotAppliedIsReportedOnce() async throws {
    let csv = "Handle,Title,Price,Inventory tracker,Inventory quantity\na,A,1,,5\nb,B,1,,6\nc,C,1,shopify,7\n"
    let untracked = try await shop.load(csv).warnings
    #expect(untracked.map(\.row) == [2])
    #expect(untracked.allSatisfy { $0.detail.contains("tracker is empty") && $0.detail.contains("1 other row") })
    #expect(try await shop.load(csv).warnings.contains { $0.row == 4 && $0.detail.contains("--stock") })
    #expect(try await shop.load(csv, stock: true).warnings == untracked)
  }

  @Test func theCellsThatAShortRowLacksChangeNothing() async throws {
    let header = "Handle,Title,Price,SKU,Compare-at price,Tags,Inventory tracker,Inventory quantity,Image Src\n"
    try await shop.load(header + "a,A,1,S,2,tag,shopify,5,https://example.com/a.jpg\nb,B,1,,,,,,\n")
    let before = try await shop.allProducts()
    let report = try await shop.load(header + "a,A,1\nb,B,1,,,,,,\n", stock: true)
    #expect(report.warnings.map(\.row) == [2])
    #expect(try await shop.allProducts() == before)
    #expect(shop.stock.calls.last?.map(\.variantId) == [before[1].variants[0].id])
  }

  @Test(
    arguments: [
      ("19.99", "1,299", 129_900), ("19,99", "1.299", 129_900), ("19,99", "1,290", 129),
      ("$1,000.00", "$1,299", 129_900),
    ] as [(String, String, Money)])
  func otherAmountsSettleADoubtfulOne(plain: String, doubtful: String, expected: Money) async throws {
    try await shop.load("Handle;Title;Price\na;A;\(doubtful)\nb;B;\(plain)\n")
    #expect(try await shop.product("a").variants[0].prices["USD"] == expected)
  }

  @Test(arguments: ["UTF-16LE", "UTF-16BE", "UTF-16LE with a mark", "UTF-16BE with a mark", "Windows-1252"])
  func otherEncodingsGiveTheSameText(encoding: String) async throws {
    let start = "Handle\tPrice\tTitle\r\na\t1\t"
    let units = ((encoding.contains("mark") ? "\u{FEFF}" : "") + start + "Café €\r\n").utf16
    let bytes: [UInt8] =
      encoding == "Windows-1252"
      ? Array(start.utf8) + [0x43, 0x61, 0x66, 0xE9, 0x20, 0x80]
      : units.map { encoding.contains("BE") ? $0.byteSwapped : $0 }.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    let report = try await shop.load(ImportCatalog(file: Upload(bytes: bytes)))
    #expect(try await shop.product("a").title == "Café €")
    #expect(report.warningCount == (encoding == "Windows-1252" ? 1 : 0))
  }

  @Test func taxableDoesNotReplaceAReducedRate() async throws {
    try await shop.put("book", .init(sku: "B", prices: ["USD": 500], taxClass: "reduced"))
    try await shop.load("Handle,SKU,Charge tax\nbook,B,true\n")
    #expect(try await shop.product("book").variants.map(\.taxClass) == ["reduced"])
  }

  @Test func aDryRunReportsWhatWouldHappenAndChangesNothing() async throws {
    let before = try await shop.put("rope", .variant("007"))
    let rehearsal = try await shop.load(Self.file, dryRun: true)
    #expect(rehearsal.dryRun && rehearsal.status == .completed)
    #expect(
      [rehearsal.products, rehearsal.variants] == [.init(created: 1, updated: 1), .init(created: 2, updated: 1)])
    #expect(try await shop.allProducts() == [before])
    #expect(shop.stock.calls.isEmpty)
    let real = try await shop.load(Self.file)
    #expect([real.products, real.variants] == [rehearsal.products, rehearsal.variants])
  }

  @Test func whatIsLeftOutIsReported() async throws {
    let report = try await shop.load("Handle,Title,SKU,Price,Image Src\na,One\u{99},A,,a.jpg\na,Two,B,1,\n")
    #expect(report.warnings.map { "\($0.row) \($0.column ?? "-")" } == ["2 -", "2 Title", "2 Image Src", "3 Title"])
    #expect(try await shop.product("a").title == "One")
  }
}
