import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// Puts stock on the bus.
public struct InventoryBuilder {
  /// Inventory's tables.
  public static let migrations: Migrations = .inventory

  private let catalog: any CatalogUseCase

  public init(catalog: any CatalogUseCase) { self.catalog = catalog }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any InventoryUseCase> {
    let stock = StockService(catalog: catalog)
    let holds = HoldService()
    let audit = InventoryAudit()
    return try Feature(
      useCase: holds,
      subscriptions: [
        bus.handle(GetStock.self, stock.get),
        bus.handle(SetStock.self, stock.set),
        bus.handle(AdjustStock.self, stock.adjust),
        bus.handle(UntrackStock.self, stock.untrack),
        bus.handle(ListStockMovements.self, stock.listMovements),
        bus.handle(ListLowStock.self, LowStockService(catalog: catalog).list),
        bus.handle(GetStockLevels.self, stock.levels),
        bus.handle(ImportStock.self, stock.import),
        bus.handle(GetAvailability.self, holds.availability),
        bus.handle(ListHolds.self, audit.holds),
        bus.handle(AuditInventory.self, audit.run),
      ])
  }
}
