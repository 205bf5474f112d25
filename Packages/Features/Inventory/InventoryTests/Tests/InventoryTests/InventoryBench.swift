import CatalogMocks
import CoreServicesInterface
import CoreServicesMocks
import InventoryImplementation
import InventoryInterface
import Models

/// Inventory on the real bus and database, under a catalog of a tee and a mug.
struct InventoryBench {
  let bench: TestBench
  let inventory: any InventoryUseCase

  init() async throws {
    let catalog = StubCatalog()
    catalog.stock([.tee, .mug])
    bench = try await TestBench(migrations: [InventoryBuilder.migrations])
    inventory = try InventoryBuilder(catalog: catalog).build(on: bench.bus).useCase
  }

  /// Records a count.
  func count(_ onHand: Int, of variant: VariantReference = "MUG", backorder: Bool? = nil) async throws {
    try await bench.send(
      SetStock(
        variant: variant, onHand: onHand, allowBackorder: backorder))
  }

  func level(of variant: VariantReference = "MUG") async throws -> StockLevel {
    try await bench.send(GetStock(variant: variant))
  }

  func hold(_ demand: [VariantID: Int], for cart: CartID, as firmness: HoldFirmness = .tentative) async throws {
    try await bench.write { try inventory.hold(demand, for: cart, as: firmness, in: $0) }
  }

  /// How many mugs the cart could buy; `nil` if there is no limit.
  func mugs(for cart: CartID) async throws -> Int? {
    try await bench.write { try inventory.availability(of: ["var_mug"], to: cart, in: $0)["var_mug"] }
  }

  /// The mug's ledger, newest first.
  func ledger() async throws -> [StockMovement] { try await bench.send(ListStockMovements(variant: "MUG")).items }
}

extension StockLevel {
  static func mug(tracked: Bool = true, onHand: Int, reserved: Int = 0, available: Int, backorder: Bool = false) -> Self
  {
    Self(
      variantId: "var_mug", tracked: tracked, onHand: onHand, reserved: reserved, available: available,
      allowBackorder: backorder, locations: [LocationStock(location: .default, onHand: onHand, reserved: reserved)])
  }
}
