import InventoryInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// The places where stock is kept, and transfers between them.
struct LocationPages {
  func show(_ screen: AdminLocationsScreen, _ visit: Visit) async throws -> ScreenReply {
    let view = LocationView(
      forms: visit.forms, locations: try await visit.send(ListLocations()).items,
      mayChange: visit.may(PutLocation.self), mayTransfer: visit.may(TransferStock.self))
    return .page(title: say("Locations"), view.html)
  }

  func save(_ screen: AdminLocationsScreen, _ visit: Visit) async throws -> ScreenReply {
    let (posted, others): (PostedForm, [Location]) = (visit.posted, try await visit.send(ListLocations()).items)
    // A new one's id is made from its form, so that a double click makes one.
    let id: String = posted["locationId"] ?? "at-" + (posted[Forms.nonceField] ?? "").prefix(8)
    if others.contains(where: { $0.name == posted["name"]?.trimmed && $0.id.rawValue != id }) {
      throw Problem(.conflict, field: "name", say("is taken"))
    }
    var address: JSON = try posted.address(at: "address", among: posted.fields(of: PutLocation.schema))
    if address != .null { address["name"] = .string(posted["name"]?.trimmed ?? "") }
    try await visit.submit(PutLocation.self, fixed: ["locationId": .string(id), "address": address])
    return visit.done(say("The location is saved."), show: screen)
  }

  func remove(_ screen: AdminLocationsScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(DeleteLocation.self)
    return visit.done(say("The location is removed."), show: screen)
  }

  func transfer(_ screen: AdminLocationsScreen, _ visit: Visit) async throws -> ScreenReply {
    do { try await visit.submit(TransferStock.self) } catch let problem as Problem {
      throw visit.posted.locating(problem, inRowsOf: "items")
    }
    return visit.done(say("The stock is moved."), show: screen)
  }
}

/// Draws the locations.
struct LocationView {
  private static let transferRows: Int = 4

  let forms: Forms
  let locations: [Location]
  var mayChange: Bool = true
  var mayTransfer: Bool = true

  @HTMLBuilder var html: HTML {
    Element.heading(say("Locations"), beside: Element.button(say("Stock"), to: AdminStockScreen()))
    Element.hint(say("An order is sent from the first place that has all of it, and is split only if none has."))
    locations.map(card)
    if mayChange { Element.card(nil, forms.folded("location", under: say(html: "Add a location"), form(for: nil))) }
    if mayTransfer, locations.count > 1 { Element.card(say("Move stock"), transfer) }
  }

  private func card(for place: Location) -> HTML {
    let id: String = place.id.rawValue
    let removal: HTML = forms.button(
      "remove", id: id, say("Yes, remove \(place.name)"), style: "danger", sending: ["locationId": id])
    return Element.card(place.name) {
      place.address?.html
      if place.pickup { Element.hint(say("Buyers can pick orders up here")) }
      if mayChange { forms.folded("location", id: id, under: say(html: "Change it"), form(for: place)) }
      if mayChange, place.id != .default { forms.folded("remove", id: id, under: say(html: "Remove"), removal) }
    }
  }

  private func form(for place: Location?) -> HTML {
    let priority: Int = place?.priority ?? (locations.last?.priority ?? 0) + 1
    return forms("location", id: place?.id.rawValue) { form in
      place.map { form.hidden("locationId", $0.id.rawValue) }
      Element.row {
        form.input("name", say("Name"), value: place?.name, attributes: "required")
        form.number("priority", say("Rank"), value: priority, hint: say("The lowest is used first."))
      }
      form.checkbox("pickup", say("Buyers can pick orders up here"), isOn: place?.pickup == true)
      form.address("address", value: place?.address, countries: nil, isOptional: true, asksForName: false)
      form.button(place == nil ? say("Add the location") : say("Save"), style: "secondary")
    }
  }

  private var transfer: HTML {
    forms("transfer") { form in
      Element.row {
        form.select("from", say("Move from"), options: locations.choices)
        form.select("to", say("Move to"), options: locations.choices, value: locations.last?.id.rawValue)
      }
      for row in 0..<Self.transferRows {
        Element.row {
          [form.input("items.\(row).variant", say("SKU")), form.number("items.\(row).quantity", say("Quantity"))]
        }
      }
      form.button(say("Move stock"))
    }
  }
}
