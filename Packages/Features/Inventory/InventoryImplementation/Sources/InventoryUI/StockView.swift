import CatalogInterface
import InventoryInterface
import Models
import UIComponents
import UIMarkup

/// Draws stock, with the forms that change it.
struct StockView {
  let forms: Forms
  var locations: [Location] = [Location(id: .default, name: "", priority: 0)]
  var mayChange: Bool = true
  var mayUntrack: Bool = true

  /// A product's card.
  func card(_ rows: [ListStock.Row]) -> HTML {
    let counts: HTML = forms("count") { form in
      for row in rows {
        Element.box("variant stock") {
          Element.box("heading") {
            "<h3>\(row.title)</h3>"
            Self.badge(for: row.level)
          }
          if row.level.reserved > 0 { Element.hint(say("\(row.level.reserved) reserved for checkouts and orders.")) }
          if mayChange {
            Element.row {
              locations.map { count(row, at: $0, labelled: locations.count > 1 ? $0.name : say("On hand"), form) }
            }
            form.checkbox(
              "backorder.\(row.level.variantId)", say("Sell when none are left"), isOn: row.level.allowBackorder)
          }
        }
      }
      if mayChange { form.button(say("Save the stock"), style: "secondary") }
    }
    let counted: [(value: String, label: String)] = rows.filter(\.level.tracked).map {
      ($0.level.variantId.rawValue, $0.title)
    }
    return Element.card(say("Stock")) {
      counts
      if mayChange, !counted.isEmpty { corrections(to: counted) }
    }
  }

  @HTMLBuilder func list(_ page: Page<ListStock.Row>, on screen: AdminStockScreen) -> HTML {
    let places: [String] = locations.count > 1 ? locations.map(\.name) : [say("On hand")]
    Element.heading(say("Stock"), beside: Element.button(say("Locations"), to: AdminLocationsScreen()))
    Filter.form(for: AdminStockScreen(), style: "inline grow") {
      Filter.search("query", say("Title, tag or SKU"), value: screen.query)
      Filter.button(say("Search"))
    }
    if page.items.isEmpty {
      Element.empty(say("Nothing matches"), say("Products are listed here with their stock."))
    } else {
      forms("count", style: "stack spread") { form in
        Element.table(
          [say("Product"), say("SKU"), say("Available")] + places, rows: page.items.map { cells(of: $0, form) })
        if mayChange { form.button(say("Save the counts")) }
      }
    }
    Element.more(page.nextCursor.map { AdminStockScreen(query: screen.query, cursor: $0) })
  }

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

  private func cells(of row: ListStock.Row, _ form: Form) -> [HTML] {
    let counts: [HTML] = locations.map { place in
      let label: String = locations.count > 1 ? "\(row.title), \(place.name)" : row.title
      return mayChange
        ? count(row, at: place, labelled: label, form) : "\(row.level.onHand(at: place.id).map { String($0) })"
    }
    return [
      Element.link(row.title, to: AdminProductScreen(handle: row.handle)), "\(row.sku)", Self.badge(for: row.level),
    ] + counts
  }

  private func count(_ row: ListStock.Row, at place: Location, labelled label: String, _ form: Form) -> HTML {
    let shown: String? = row.level.onHand(at: place.id).map { String($0) }
    return form.cell(
      "counts.\(row.level.variantId).\(place.id)", label, value: shown, attributes: #"inputmode="numeric""#)
  }

  @HTMLBuilder private func corrections(to variants: [(value: String, label: String)]) -> HTML {
    let adjustment: HTML = forms("adjustStock") { form in
      form.select("variant", say("Variant"), options: variants)
      if locations.count > 1 { form.select("location", say("Location"), options: locations.choices) }
      form.number("by", say("Change"), attributes: #"required placeholder="-2""#)
      form.input("reason", say("Reason"))
      form.button(say("Adjust"), style: "secondary")
    }
    let end: HTML = forms("untrack") { form in
      [
        form.select("variant", say("Variant"), options: variants),
        form.button(say("Stop counting"), style: "secondary"),
      ]
    }
    forms.folded("adjustStock", under: say(html: "Record a delivery or a loss"), adjustment)
    if mayUntrack { forms.folded("untrack", under: say(html: "Let it never run out"), end) }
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

extension StockLevel {
  func onHand(at location: LocationID) -> Int? {
    tracked ? locations?.first { $0.location == location }?.onHand ?? onHand : nil
  }
}

extension [Location] {
  var choices: [(value: String, label: String)] { map { ($0.id.rawValue, $0.name) } }
}
