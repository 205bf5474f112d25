import CatalogImplementation
import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import Models
import PricingInterface
import SodiumDriver

/// Catalog on a real bus and database, with stand-ins for the features above it.
///
/// The market `europe` sells in EUR, and every other in USD.
struct CatalogBench {
  let bench: TestBench
  let catalog: any CatalogUseCase
  let availability = Stub<[VariantID], [VariantID: Int]>("inventory.getAvailability")
  let stock = Stub<[ImportStock.Level], Done>("inventory.import")

  init() async throws {
    bench = try await TestBench(migrations: [CatalogBuilder.migrations])
    catalog = try CatalogBuilder(cryptography: Sodium()).build(on: bench.bus).useCase
    _ = try bench.bus.handle(GetMarketSummary.self) { request, _ in
      MarketSummary(id: request.market, currency: request.market == "europe" ? "EUR" : "USD")
    }
    availability.arrange { _ in [:] }
    _ = try bench.bus.handle(GetSalePrices.self) { _, _ in [:] }
    _ = try bench.bus.handle(GetQuantityPrices.self) { _, _ in [:] }
    _ = try bench.bus.handle(GetAvailability.self) { [availability] request, _ in try availability(request.variants) }
    _ = try bench.bus.handle(ImportStock.self) { [stock] request, _ in try stock(request.levels) }
  }

  @discardableResult
  func put(_ handle: String, status: ProductStatus? = nil, tags: [String]? = nil, _ variants: PutProduct.Variant...)
    async throws -> AdminProduct
  {
    try await bench.send(
      PutProduct(handle: handle, title: handle.uppercased(), status: status, tags: tags, variants: variants))
  }

  func product(_ handle: String) async throws -> AdminProduct { try await bench.send(GetAnyProduct(handle: handle)) }

  func allProducts() async throws -> [AdminProduct] {
    var page = try await bench.send(ListAllProducts(limit: 250))
    var products = page.items
    while let cursor = page.nextCursor {
      page = try await bench.send(ListAllProducts(cursor: cursor, limit: 250))
      products += page.items
    }
    return products
  }

  func resolve(_ references: VariantReference...) async throws -> [VariantReference: VariantID] {
    try await bench.write { try catalog.resolve(references, in: $0) }
  }

  func variants(_ ids: [VariantID]) async throws -> [VariantID: CatalogVariant] {
    try await bench.write { try catalog.variants(ids, in: $0) }
  }

  /// Imports a file to its end.
  @discardableResult
  func load(_ request: ImportCatalog) async throws -> CatalogImport {
    let started = try await bench.send(request)
    try await bench.runDueJobs()
    return try await bench.send(GetImport(importId: started.id))
  }

  @discardableResult
  func load(_ csv: String, currency: Currency? = nil, dryRun: Bool? = nil, stock: Bool? = nil) async throws
    -> CatalogImport
  {
    try await load(ImportCatalog(file: Upload(csv), currency: currency, dryRun: dryRun, stock: stock))
  }
}

extension Upload {
  init(_ text: String) { self.init(bytes: Array(text.utf8)) }
}

extension PutProduct.Variant {
  static func variant(
    _ sku: String?, size: String? = nil, id: VariantID? = nil, prices: [Currency: Money] = ["USD": 1000]
  ) -> Self {
    Self(id: id, sku: sku, options: size.map { [VariantOption(name: "Size", value: $0)] }, prices: prices)
  }
}
