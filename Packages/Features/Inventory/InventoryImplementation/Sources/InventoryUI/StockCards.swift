import CatalogInterface
import InventoryInterface
import Models
import UIMarkup
import UIScreens

/// Gathers the cards about stock, and turns their forms into messages.
struct StockCards {
  private static let lowRows: Int = 8

  func ofProduct(_ product: AdminProduct, _ visit: Visit) async throws -> HTML? {
    var levels: [(name: String, level: StockLevel)] = []
    for variant in product.variants {
      levels.append((variant.name, try await visit.send(GetStock(variant: VariantReference(variant.id)))))
    }
    return StockView(forms: visit.forms).html(levels)
  }

  func runningLow(_ visit: Visit) async throws -> HTML? {
    StockView.low(try await visit.send(ListLowStock(limit: Self.lowRows)))
  }

  func set(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let count = try await visit.submit(SetStock.self).onHand
    return visit.done(say("\(count) on hand."), show: screen)
  }

  func adjust(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let count = try await visit.submit(AdjustStock.self).onHand
    return visit.done(say("\(count) on hand."), show: screen)
  }

  func untrack(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UntrackStock.self)
    return visit.done(say("It is no longer counted, and never runs out."), show: screen)
  }
}
