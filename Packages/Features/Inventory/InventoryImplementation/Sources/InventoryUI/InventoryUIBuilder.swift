import CatalogInterface
import Models
import StoreInterface
import UIScreens

/// Puts stock on the product editor, and on the admin's first page.
public struct InventoryUIBuilder {
  public init() {}

  /// Its cards' states, for the gallery.
  public var samples: [Sample] { InventorySamples.all }

  /// Registers each card, and one handler for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let cards = StockCards()
    try screens.fill(
      AdminProductScreen.aside, at: 10, cards.ofProduct,
      actions: ["setStock": cards.set, "adjustStock": cards.adjust, "untrack": cards.untrack])
    try screens.fill(DashboardScreen.cards, at: 30) { try await cards.runningLow($1) }
  }
}
