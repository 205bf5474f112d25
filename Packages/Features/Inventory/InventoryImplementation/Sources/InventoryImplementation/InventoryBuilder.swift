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
    let (audit, locations) = (InventoryAudit(), LocationService())
    return try Feature(
      useCase: holds,
      subscriptions: [
        bus.handle(GetStock.self, stock.get),
        bus.handle(SetStock.self, stock.set),
        bus.handle(AdjustStock.self, stock.adjust),
        bus.handle(ListStock.self, stock.list),
        bus.handle(CountStock.self, stock.count),
        bus.handle(TransferStock.self, stock.transfer),
        bus.handle(PutLocation.self, locations.put),
        bus.handle(GetLocation.self, locations.get),
        bus.handle(ListLocations.self) { Page(items: try LocationService.all(in: $1)) },
        bus.handle(DeleteLocation.self, locations.delete),
        bus.handle(ListPickupPlaces.self, locations.pickupPlaces),
        bus.handle(ListReservations.self, holds.reservations),
        bus.handle(UntrackStock.self, stock.untrack),
        bus.handle(ListStockMovements.self, stock.listMovements),
        bus.handle(ListLowStock.self, LowStockService(catalog: catalog).list),
        bus.handle(GetStockLevels.self, stock.levels),
        bus.handle(ImportStock.self, stock.import),
        bus.handle(LookUpStock.self, stock.lookUp),
        bus.handle(GetAvailability.self, holds.availability),
        bus.handle(ListHolds.self, audit.holds),
        bus.handle(AuditInventory.self, audit.run),
      ])
  }
}
