import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws the form for one way to ship.
struct ShippingMethodView {
  private static let blankBands: Int = 4
  private static var decimal: HTML { #"inputmode="decimal""# }

  let forms: Forms
  let market: Market

  /// `zone` is that of a new one.
  @HTMLBuilder func html(_ method: ShippingMethod?, zone: String?) -> HTML {
    Element.heading(method?.name ?? say("New way to ship")) {
      Element.button(say("All shipping"), to: AdminShippingScreen(market: market.id), style: "secondary small")
    }
    forms("save") { form in
      Element.card(nil, basics(of: method, zone: method == nil ? zone : method?.zone, in: form))
      Element.row {
        Element.card(say("By weight"), weights(of: method, in: form))
        Element.card(say("By the order's value"), amounts(of: method, in: form))
      }
      form.button(say("Save way to ship"))
    }
    if method != nil { forms.deletion(under: say(html: "Delete this way to ship")) }
  }

  @HTMLBuilder private func basics(of method: ShippingMethod?, zone: String?, in form: Form) -> HTML {
    let zones = [("", market.placesOutsideZones)] + (market.zones ?? []).map { ($0.id, $0.name) }
    Element.row {
      form.input(
        "name", say("Name"), value: method?.name, hint: say("As shoppers see it, such as Standard."),
        attributes: "required")
      form.select("zone", say("Zone"), options: zones, value: zone)
      form.input(
        "price", say("Price (\(market.currency))"), value: method.map { market.currency.typedText($0.price) },
        hint: say("For the lightest or smallest orders."), attributes: "required \(Self.decimal)")
    }
    Element.row {
      form.number("minDays", say("Fewest working days"), value: method?.minDays, attributes: #"min="0""#)
      form.number("maxDays", say("Most working days"), value: method?.maxDays, attributes: #"min="0""#)
    }
    // Zones have taken the place of these, so only a method that has them shows them.
    if let countries = method?.countries {
      form.input("countries", say("Only to these countries"), value: countries.typed)
    }
    if let postcodes = method?.postcodes {
      form.input("postcodes", say("Only these postcodes"), value: postcodes.joined(separator: ", "))
    }
  }

  @HTMLBuilder private func weights(of method: ShippingMethod?, in form: Form) -> HTML {
    let unit: WeightUnit = market.unit
    bands(
      "weights", say("Above (\(unit))"),
      (method?.weightBands ?? []).map { (unit.plainText(grams: $0.aboveGrams), $0.price) }, in: form)
    Element.row {
      form.input(
        "minGrams", say("Lightest parcel (\(unit))"), value: method?.minGrams.map(unit.plainText),
        attributes: Self.decimal)
      form.input(
        "maxGrams", say("Heaviest parcel (\(unit))"), value: method?.maxGrams.map(unit.plainText),
        attributes: Self.decimal)
    }
  }

  @HTMLBuilder private func amounts(of method: ShippingMethod?, in form: Form) -> HTML {
    let currency: Currency = market.currency
    bands(
      "amounts", say("From (\(currency))"), (method?.priceBands ?? []).map { (currency.typedText($0.from), $0.price) },
      in: form)
    form.input(
      "freeFrom", say("Free from (\(currency))"), value: method?.freeFrom.map(currency.typedText),
      attributes: Self.decimal)
  }

  private func bands(_ list: String, _ label: String, _ known: [(start: String, price: Money)], in form: Form) -> [HTML]
  {
    (0..<known.count + Self.blankBands).map { row in
      let band: (start: String, price: Money)? = row < known.count ? known[row] : nil
      return Element.row {
        form.input("\(list).\(row).start", label, value: band?.start, attributes: Self.decimal)
        form.input(
          "\(list).\(row).price", say("It costs (\(market.currency))"),
          value: band.map { market.currency.typedText($0.price) }, attributes: Self.decimal)
      }
    }
  }
}
