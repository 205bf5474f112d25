import CatalogInterface
import InventoryInterface
import Models
import UIMarkup
import UIScreens

/// Gathers what is shown of stock, and turns its forms into messages.
struct StockPages {
  private static let lowRows: Int = 8

  func list(_ screen: AdminStockScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<ListStock.Row> = try await visit.send(ListStock(query: screen.query, cursor: screen.cursor))
    return .page(title: say("Stock"), try await view(for: visit).list(page, on: screen))
  }

  func ofProduct(_ product: AdminProduct, _ visit: Visit) async throws -> HTML? {
    var rows: [ListStock.Row] = []
    for variant in product.variants {
      let level: StockLevel = try await visit.send(GetStock(variant: VariantReference(variant.id)))
      rows.append(ListStock.Row(handle: product.handle, title: variant.name, level: level))
    }
    return try await view(for: visit).card(rows)
  }

  func runningLow(_ visit: Visit) async throws -> HTML? {
    StockView.low(try await visit.send(ListLowStock(limit: Self.lowRows)))
  }

  /// Only what was typed is sent, so that a shipment meanwhile is not undone.
  func count(_ screen: some Screen, _ visit: Visit) async throws -> ScreenReply {
    var (items, fields): ([CountStock.Item], [String]) = ([], [])
    for variant in visit.posted.keys(under: "counts") {
      for location in visit.posted.keys(under: "counts.\(variant)") {
        let field: String = "counts.\(variant).\(location)"
        guard let (typed, seen) = visit.posted.change(in: field), let typed else { continue }
        guard let number = Int(typed) else { throw Problem(.invalid, field: field, say("must be a whole number")) }
        fields.append(field)
        items.append(
          CountStock.Item(
            variant: VariantReference(rawValue: variant), location: LocationID(rawValue: location), onHand: number,
            expectedOnHand: seen.flatMap { Int($0) }))
      }
    }
    do { if !items.isEmpty { try await visit.send(CountStock(items: items)) } } catch let problem as Problem {
      throw problem.placing("items", at: fields)
    }
    for variant in visit.posted.keys(under: "backorder") {
      let level: StockLevel = try await visit.send(GetStock(variant: VariantReference(rawValue: variant)))
      guard level.tracked, case let allows = visit.posted["backorder.\(variant)"] == "true",
        allows != level.allowBackorder
      else { continue }
      try await visit.send(AdjustStock(variant: VariantReference(level.variantId), by: 0, allowBackorder: allows))
    }
    return visit.done(say("The stock is saved."), show: screen)
  }

  func adjust(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let count = try await visit.submit(AdjustStock.self).onHand
    return visit.done(say("\(count) on hand."), show: screen)
  }

  func untrack(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UntrackStock.self)
    return visit.done(say("It is no longer counted, and never runs out."), show: screen)
  }

  private func view(for visit: Visit) async throws -> StockView {
    StockView(
      forms: visit.forms, locations: try await visit.send(ListLocations()).items, mayChange: visit.may(CountStock.self),
      mayUntrack: visit.may(UntrackStock.self))
  }
}
