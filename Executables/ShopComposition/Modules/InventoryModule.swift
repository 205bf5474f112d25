import CoreServicesInterface
import InventoryImplementation
import InventoryInterface
import InventoryUI
import Models
import UIScreens

/// Stock levels, holds and the ledger.
struct InventoryModule: ShopModule {
  let contract: Contract = .inventory
  let migrations: Migrations = InventoryBuilder.migrations
  var samples: [Sample] { InventoryUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: InventoryBuilder = try InventoryBuilder(catalog: context.useCase())
    try context.offer(builder.build(on: context.bus).useCase)
    try InventoryUIBuilder().build(on: &context.screens)
  }
}
