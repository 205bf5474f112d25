import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws a market's zones, each with its ways to ship.
struct ShippingViews {
  let forms: Forms
  let market: Market

  @HTMLBuilder func overview(warnings: [MarketWarning]) -> HTML {
    let zones: [ShippingZone] = market.zones ?? []
    MarketViews.header(of: market.id, on: .shipping, warnings: warnings)
    zones.map(card)
    if zones.isEmpty || market.shippingMethods.contains(where: { $0.zone == nil }) {
      Element.card(market.placesOutsideZones, methods(of: nil))
    }
    Element.card(say("New zone")) {
      Element.hint(
        say("An address belongs to the narrowest zone that holds it. A zone with no way to ship is not shipped to."))
      form(for: nil)
    }
  }

  private func card(_ zone: ShippingZone) -> HTML {
    let places: [String?] = [
      zone.countries.typed, zone.regions?.joined(separator: ", "), zone.postcodes?.joined(separator: ", ").abridged,
    ]
    return Element.card(zone.name) {
      Element.hint(places.compactMap(\.self).joined(separator: " · "))
      methods(of: zone.id)
      forms.folded(
        "zone", id: zone.id, under: say(html: "Change or delete this zone"),
        Element.stack {
          form(for: zone)
          forms.button(
            "deleteZone", id: zone.id, say("Delete the zone and its ways to ship"), style: "danger small",
            sending: ["id": zone.id])
        })
    }
  }

  @HTMLBuilder private func methods(of zone: String?) -> HTML {
    let rows: [[HTML]] = market.shippingMethods.filter { $0.zone == zone }.map { method in
      let option = ShippingOption(
        id: method.id, name: method.name, price: method.price, minDays: method.minDays, maxDays: method.maxDays)
      return [
        Element.link(method.name, to: ShippingMethodScreen(market: market.id, method: method.id)),
        HTML { for line in terms(of: method) { "\(line)<br>" } }, "\(option.deliveryTime)",
      ]
    }
    if rows.isEmpty {
      Element.hint(say("No way to ship yet."))
    } else {
      Element.table([say("Name"), say("Costs"), say("Delivery time")], rows: rows)
    }
    Element.button(
      say("Add a way to ship"), to: ShippingMethodScreen(market: market.id, zone: zone), style: "secondary small")
  }

  private func terms(of method: ShippingMethod) -> [String] {
    let (currency, unit): (Currency, WeightUnit) = (market.currency, market.unit)
    let bands: [String] =
      (method.weightBands ?? []).map { say("\(currency.format($0.price)) above \(unit.format(grams: $0.aboveGrams))") }
      + (method.priceBands ?? []).map { say("\(currency.format($0.price)) from \(currency.format($0.from))") }
    let conditions: [String?] = [
      method.freeFrom.map { say("Free from \(currency.format($0))") },
      method.minGrams.map { say("At least \(unit.format(grams: $0))") },
      method.maxGrams.map { say("At most \(unit.format(grams: $0))") },
      method.countries.map { say("Only to \($0.typed.abridged)") },
      method.postcodes.map { say("Only to \($0.joined(separator: ", ").abridged)") },
    ]
    return [currency.format(method.price)] + bands + conditions.compactMap(\.self)
  }

  private func form(for zone: ShippingZone?) -> HTML {
    forms("zone", id: zone?.id) { form in
      if let zone { form.hidden("id", zone.id) }
      Element.row {
        form.input(
          "countries", say("Countries"), value: zone?.countries.typed,
          hint: say("Such as Germany, Austria; or EU; or Rest of the world."),
          attributes: "required")
        form.input("name", say("Name (optional)"), value: zone?.name)
      }
      Element.row {
        form.input(
          "regions", say("Only these states or regions"), value: zone?.regions?.joined(separator: ", "),
          hint: say("Such as Alaska, Hawaii."))
        form.input(
          "postcodes", say("Only these postcodes"), value: zone?.postcodes?.joined(separator: ", "),
          hint: say("Such as 10001, NG1 *, 25845...25849."))
      }
      form.button(zone == nil ? say("Add zone") : say("Save zone"), style: "secondary")
    }
  }
}

extension Market {
  /// Where a way to ship goes if it has no zone.
  var placesOutsideZones: String {
    zones?.isEmpty == false ? say("Everywhere else") : say("Everywhere that the market sells")
  }
}
