import CatalogInterface
import InventoryInterface
import Models
import UIComponents
import UIMarkup

/// Draws stock, with the forms that change it.
struct StockView {
  let forms: Forms

  func html(_ levels: [(name: String, level: StockLevel)]) -> HTML { Element.card(say("Stock")) { levels.map(row) } }

  static func low(_ report: Page<LowStock>) -> HTML {
    let rows = report.items.map { item -> [HTML] in
      let name = Element.link(item.options.label(after: item.title), to: AdminProductsScreen(query: item.title))
      return [name, badge(forLow: item.available), "\(item.sku)"]
    }
    return Element.card(say("Low stock")) {
      if rows.isEmpty {
        Element.hint(say("Nothing is running low."))
      } else {
        Element.table([say("Product"), say("Available"), say("SKU")], rows: rows)
      }
      if report.nextCursor != nil { Element.hint(say("These are the scarcest. More are running low.")) }
    }
  }

  private func row(_ name: String, _ level: StockLevel) -> HTML {
    let id = level.variantId.rawValue
    return Element.box("variant stock") {
      Element.box("heading") {
        "<h3>\(name)</h3>"
        Self.badge(for: level)
      }
      if level.reserved > 0 { Element.hint(say("\(level.reserved) reserved for checkouts and orders.")) }
      forms("setStock", id: id, style: "inline grow") { form in
        form.hidden("variant", id)
        form.number(
          "onHand", say("On hand"), value: level.tracked ? level.onHand : nil, attributes: #"required min="0""#)
        form.button(say("Set"), style: "secondary")
        form.checkbox("allowBackorder", say("Sell when none are left"), isOn: level.allowBackorder)
      }
      if level.tracked {
        forms("adjustStock", id: id, style: "inline grow") { form in
          form.hidden("variant", id)
          form.number("by", say("Change"), attributes: #"required placeholder="-2""#)
          form.input("reason", say("Reason"))
          form.button(say("Adjust"), style: "secondary")
        }
        forms.button("untrack", id: id, say("Stop counting"), style: "link small", sending: ["variant": id])
      }
    }
  }

  private static func badge(for level: StockLevel) -> HTML {
    guard level.tracked else { return Element.badge(say("Not counted")) }
    if level.available > 0 { return Element.badge(say("\(level.available) available"), .good) }
    return level.allowBackorder ? Element.badge(say("On backorder"), .warn) : Element.badge(say("Sold out"), .bad)
  }

  private static func badge(forLow available: Int) -> HTML {
    if available > 0 { return Element.badge(say("\(available) left"), .warn) }
    return Element.badge(available == 0 ? say("None left") : say("\(-available) short"), .bad)
  }
}
