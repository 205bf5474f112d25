import CatalogInterface
import InventoryInterface
import Models
import StoreInterface
import UIScreens

/// Routes the pages about stock, and puts it on the product editor and the admin's first page.
public struct InventoryUIBuilder {
  public init() {}

  /// Its cards' states, for the gallery.
  public var samples: [Sample] { InventorySamples.all }

  /// Registers each card, and one handler for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (stock, places): (StockPages, LocationPages) = (StockPages(), LocationPages())
    try screens.show(AdminStockScreen.self, stock.list, actions: ["count": stock.count])
    try screens.show(
      AdminLocationsScreen.self, places.show,
      actions: ["location": places.save, "remove": places.remove, "transfer": places.transfer])
    try screens.fill(
      AdminProductScreen.aside, at: 10, stock.ofProduct,
      actions: ["count": stock.count, "adjustStock": stock.adjust, "untrack": stock.untrack])
    try screens.fill(DashboardScreen.cards, at: 30) { try await stock.runningLow($1) }
    screens.addToMenu(say("Stock"), AdminStockScreen(), at: 21, needs: ListStock.self)
  }
}
