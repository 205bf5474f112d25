import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

struct ImportJobTests {
  let shop: CatalogBench

  init() async throws {
    shop = try await CatalogBench()
    shop.stock.arrange { _ in Done() }
  }

  /// Enough products of three variants for several batches.
  private func file(price: Int) -> ImportCatalog {
    let rows = (0..<400).flatMap { product in (0..<3).map { "p\(product),P,\(product)-\($0),\(price),4\n" } }
    return ImportCatalog(file: Upload("Handle,Title,SKU,Price,Inventory quantity\n" + rows.joined()))
  }

  @Test func aJobThatFailsMidwayLeavesWholeProductsAndResumes() async throws {
    let started = try await shop.bench.send(file(price: 1))
    #expect(started.status == .running)
    #expect(try await shop.allProducts().isEmpty)

    shop.stock.arrange { [stock = shop.stock] _ in
      if stock.calls.count == 2 { throw DatabaseError.unavailable("The disk is full.") }
      return Done()
    }
    await #expect(throws: (any Error).self) { try await shop.bench.runDueJobs() }
    let midway = try await shop.bench.send(GetImport(importId: started.id))
    #expect(midway.status == .running && midway.progress.done > 0)
    #expect(try await shop.allProducts().map(\.variants.count) == Array(repeating: 3, count: midway.progress.done))

    try await shop.bench.runDueJobs(afterSeconds: 3600)
    let finished = try await shop.bench.send(GetImport(importId: started.id))
    #expect(finished.status == .completed)
    #expect([finished.products, finished.variants] == [.init(created: 400), .init(created: 1200)])
    #expect(try await shop.allProducts().count == 400)
  }

  @Test func ofTwoImportsAtOnceTheLaterHasTheLastWord() async throws {
    let first = try await shop.bench.send(file(price: 1))
    let second = try await shop.load("Handle,Title,SKU,Price\np149,P,149-0,2\n")
    #expect(second.variants == .init(updated: 1))
    #expect(try await shop.bench.send(GetImport(importId: first.id)).status == .completed)
    #expect(try await shop.product("p149").variants.map(\.prices["USD"]) == [200, 100, 100])
  }

  @Test func aProductThatChangesAfterTheCheckIsSkippedWithAWarning() async throws {
    try await shop.put("tee", .variant("A", size: "S"))
    let started = try await shop.bench.send(ImportCatalog(file: Upload("Handle,Price\ntee,5\n")))
    let changed = try await shop.put("tee", .variant("A", size: "S"), .variant("B", size: "M"))
    try await shop.bench.runDueJobs()
    let report = try await shop.bench.send(GetImport(importId: started.id))
    #expect(report.status == .completed && report.products == .init())
    #expect(report.warnings.map(\.row) == [2])
    #expect(try await shop.product("tee") == changed)
  }

  @Test func aRepeatWithTheSameKeyStartsNoSecondImport() async throws {
    let first = try await shop.bench.send(file(price: 1), key: "one")
    #expect(try await shop.bench.send(file(price: 1), key: "one").id == first.id)
  }
}
