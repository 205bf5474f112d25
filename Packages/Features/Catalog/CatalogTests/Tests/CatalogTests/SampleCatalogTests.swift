import CatalogInterface
import CoreServicesMocks
import Foundation
import Models
import PricingInterface
import Testing
import TextReading

@testable import CatalogImplementation

/// Other people's files, which are not part of the project.
private let samples = ProcessInfo.processInfo.environment["SHOP_SAMPLE_CATALOGS"]

@Suite(.enabled(if: samples != nil, "SHOP_SAMPLE_CATALOGS names no folder"))
struct SampleCatalogTests {
  private func read(_ path: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: "\(samples ?? "")/\(path)")))
  }

  @Test(arguments: [
    ("newheader-template", 3, 16, 36184), ("packt", 20, 21, 234_584), ("partners-jewelery", 20, 23, 98074),
    ("themes-apparel", 25, 96, 1_038_800), ("themes-bicycles", 284, 1121, 13_529_129),
    ("themes-fashion", 997, 3684, 130_337_330),
  ])
  func aShopifyFileGivesItsCountsAndImportsAgainUnchanged(name: String, products: Int, variants: Int, cents: Int)
    async throws
  {
    let shop = try await CatalogBench()
    shop.stock.arrange { _ in Done() }
    let request = ImportCatalog(file: Upload(bytes: try read("shopify/\(name).csv")))
    let report = try await shop.load(request)
    #expect([report.products, report.variants] == [.init(created: products), .init(created: variants)])
    let catalog = try await shop.allProducts()
    #expect(catalog.flatMap(\.variants).compactMap { $0.prices["USD"] }.reduce(0, +) == Money(cents))

    #expect(try await shop.load(request).variants == .init(updated: variants))
    #expect(try await shop.allProducts() == catalog)
    for product in catalog {
      var json = try JSON(encoding: product)
      for key in ["id", "createdAt", "updatedAt"] { json[key] = nil }
      try PutProduct.schema.validate(json)
    }
  }

  /// Each file has one grouped and one external product, which are left out.
  @Test(arguments: [("importer-sample", 5, 4, 6500), ("sample_products-2018", 18, 21, 68200)])
  func aWooCommerceFileGivesItsCountsAndImportsAgainUnchanged(name: String, products: Int, variants: Int, cents: Int)
    async throws
  {
    let shop = try await CatalogBench()
    shop.stock.arrange { _ in Done() }
    _ = try shop.bench.bus.handle(PutPriceList.self) { put, _ in
      PriceList(id: put.priceListId, currency: put.currency, prices: put.prices)
    }
    _ = try shop.bench.bus.handle(DeletePriceList.self) { _, _ in Done() }
    let request = ImportCatalog(file: Upload(bytes: try read("woocommerce/\(name).csv")))
    let report = try await shop.load(request)
    #expect(report.warnings.count { $0.column == "Type" } == 2)
    #expect([report.products, report.variants] == [.init(created: products - 2), .init(created: variants)])
    let catalog = try await shop.allProducts()
    #expect(
      catalog.flatMap(\.variants).compactMap { $0.compareAtPrices["USD"] ?? $0.prices["USD"] }.reduce(0, +)
        == Money(cents))

    #expect(try await shop.load(request).variants == .init(updated: variants))
    #expect(try await shop.allProducts() == catalog)
  }

  @Test(arguments: [
    "comma_in_quotes", "empty", "empty_crlf", "escaped_quotes", "json", "newlines", "newlines_crlf",
    "quotes_and_newlines", "simple", "simple_crlf", "utf8",
  ])
  func aSpectrumFileParsesToItsRows(name: String) throws {
    var reader = CSVReader(try read("csv-spectrum/csvs/\(name).csv"))
    let header = try #require(try reader.next()).compactMap { try? $0.text() }
    var rows: [JSON] = []
    while let cells = try reader.next() {
      rows.append(.object(zip(header, cells.compactMap { try? $0.text() }).map { JSON.Member($0, .string($1)) }))
    }
    #expect(try JSON(parsing: read("csv-spectrum/json/\(name).json")) == .array(rows))
  }
}
