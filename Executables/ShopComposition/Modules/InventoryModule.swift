import CoreServicesInterface
import InventoryImplementation
import InventoryInterface
import Models

/// Stock levels, holds and the ledger.
struct InventoryModule: ShopModule {
  let contract: Contract = .inventory
  let migrations: Migrations = InventoryBuilder.migrations

  func build(in context: inout ModuleContext) throws {
    let builder: InventoryBuilder = try InventoryBuilder(catalog: context.useCase())
    try context.offer(builder.build(on: context.bus).useCase)
  }
}
