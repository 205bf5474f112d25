import InventoryInterface
import Models
import UIComponents
import UIScreens

/// The states of Inventory's cards.
enum InventorySamples {
  static var all: [Sample] {
    let levels = ["S", "M", "L"].enumerated().map { index, size in
      let level = StockLevel(
        variantId: VariantID(rawValue: "var_\(size)"), tracked: index < 2, onHand: index == 0 ? 42 : 2,
        reserved: index < 2 ? 2 : 0, available: index == 0 ? 40 : 0, allowBackorder: false)
      return ListStock.Row(handle: "tee", title: size, sku: "TEE-\(size)", level: level)
    }
    let places = [
      Location(id: .default, name: "Stockroom", priority: 0), Location(id: "quay", name: "Quay", priority: 1),
    ]
    let low = [0, 3].map {
      LowStock(variantId: "var_1", sku: "TEE-\($0)", title: "Harbour Tee", options: [], available: $0)
    }
    return [
      Sample("Card: stock", isAdmin: true, StockView(forms: Forms()).card(levels)),
      Sample(
        "Admin: stock", isAdmin: true, StockView(forms: Forms()).list(Page(items: levels), on: AdminStockScreen())),
      Sample("Admin: locations", isAdmin: true, LocationView(forms: Forms(), locations: places).html),
      Sample("Card: no low stock", isAdmin: true, StockView.low(Page(items: []))),
      Sample("Card: low stock", isAdmin: true, StockView.low(Page(items: low, nextCursor: "3.var_1"))),
    ]
  }
}
