import CatalogInterface
import CoreServicesMocks
import Models
import Testing

struct ImportRefusalTests {
  let shop: CatalogBench

  init() async throws { shop = try await CatalogBench() }

  @Test(arguments: [
    ("b,B,,,,abc,\n", #"row 3, column "Price""#, "is not an amount"),
    ("b,B,,,,\"1,299\",\n", #"row 3, column "Price""#, "thousands separator"),
    ("b,B,,,,-1,\n", #"row 3, column "Price""#, "is not an amount"),
    ("b,B,,,,1,99999999999999999999\n", #"row 3, column "Inventory quantity""#, "whole number"),
    ("b,B,,,1.23E+12,1,\n", #"row 3, column "SKU""#, "spreadsheet"),
    ("b,B,,S,,1,\n", #"row 3, column "Option1 name""#, "must name"),
    (",,,,,1,\n", #"row 3, column "Handle""#, "is empty"),
    ("b c,B,,,,1,\n", #"row 3, column "Handle""#, "without spaces"),
    ("b,,,,,1,\n", #"row 3, column "Title""#, "new product"),
    ("b,\(String(repeating: "x", count: 256)),,,,1,\n", #"row 3, column "Title""#, "at most 255"),
    ("b,\"B,,,,1,\n", #"row 3, column "Title""#, "never closed"),
    ("b,\"B\"x,,,,1,\n", #"row 3, column "Title""#, "closing quote"),
    ("b,B,,,,,\n", "row 3", "without a variant"),
    ("a,,,S,A,2,\n", "row 3", "as row 2"),
    ("a,,,,X,2,\n", "row 3", "which variant"),
    ("b,B,,,,1,299,5\n", "row 3", "8 cells"),
    ("b,B,,,,1", "row 3", "cut off"),
  ])
  func oneBadRowRefusesTheWholeFile(row: String, place: String, cause: String) async throws {
    let csv = "Handle,Title,Option1 name,Option1 value,SKU,Price,Inventory quantity\na,\"A\nA\",Size,S,A,1,\n" + row
    let problem = try await shop.bench.refusal(of: ImportCatalog(file: Upload(csv)))
    #expect(problem.status == 422)
    #expect(problem.errors?.map(\.field) == [place])
    #expect(problem.detail?.contains(cause) == true)
    try await shop.bench.runDueJobs()
    #expect(try await shop.allProducts().isEmpty)
  }

  @Test(
    arguments: [
      ([], "is empty"), (Array("Handle,Title\n".utf8), "no products"), (Array("ID,Name\n1,A\n".utf8), "not Shopify's"),
      ([0xFF, 0xFE, 0x48], "not Shopify's"), ([0x50, 0x4B, 3, 4], "workbook"),
      (Array("Handle,Price,Variant Price\na,1,2\n".utf8), "repeats the column"),
      (Array("Handle,Price,Title\na,1,Thé au caf".utf8) + [0xE9], "not UTF-8"),
    ] as [([UInt8], String)])
  func anUnreadableFileIsRefusedWithItsCause(bytes: [UInt8], cause: String) async throws {
    let problem = try await shop.bench.refusal(of: ImportCatalog(file: Upload(bytes: bytes)))
    #expect(problem.code == .invalid)
    #expect(problem.detail?.contains(cause) == true)
  }

  @Test func aDamagedFileIsImportedOrRefusedAndNeverAnInternalError() async throws {
    let random = SeededRandom(seed: 7)
    let noise = Array("\",\n\r';.-0 \0".utf8) + [0xFF]
    var codes: Set<ProblemCode?> = []
    for _ in 0..<300 {
      var bytes = Array(ImportTests.file.utf8)
      for _ in 0..<2 {
        let draw = random.bytes(3).map(Int.init)
        bytes[(draw[0] << 8 + draw[1]) % bytes.count] = noise[draw[2] % noise.count]
      }
      do {
        try await shop.bench.send(ImportCatalog(file: Upload(bytes: bytes), dryRun: true))
        codes.insert(nil)
      } catch let problem as Problem {
        codes.insert(problem.code)
      }
    }
    #expect(codes == [nil, .invalid])
  }

  @Test func aCellIsRefusedByItsSizeOrItsMarksBeforeItIsRead() async throws {
    let cells = [
      String(repeating: "a,", count: 600_000): "has more than 1 MiB",
      "a" + String(repeating: "\u{301}", count: 65): String.marksComplaint,
    ]
    for (cell, complaint) in cells {
      let file = Upload("Handle,Title,Tags,Variant Price\nmug,Mug,\"\(cell)\",1.00\n")
      let refusal = try await shop.bench.refusal(of: ImportCatalog(file: file))
      #expect(refusal.errors?.first?.detail.contains(complaint) == true, "\(refusal)")
    }
  }

  @Test func anUnknownImportIsNotFound() async throws {
    #expect(try await shop.bench.refusal(of: GetImport(importId: "imp_0")).code == .notFound)
  }
}
