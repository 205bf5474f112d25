import Models
import StoreInterface
import UIComponents
import UIMarkup

/// Draws the pages that are about the shop itself.
struct StoreView {
  let forms: Forms
  /// The time zones to choose from.
  var zones: [String] = []

  @HTMLBuilder static func policy(_ title: String, text: String) -> HTML {
    Element.heading(title)
    Element.box("prose") { HTML(sanitizing: text) }
  }

  @HTMLBuilder static func dashboard(_ cards: [HTML]) -> HTML {
    Element.heading(say("Overview"))
    cards
    if cards.isEmpty {
      Element.empty(say("Nothing to show here"), say("This key may read neither orders nor the catalog."))
    }
  }

  func markets(_ markets: [MarketSummary], chosen: String?) -> HTML {
    let options = markets.map { (value: $0.id.rawValue, label: "\(Self.region(of: $0)) (\($0.currency))") }
    return Element.box("narrow stack") {
      Element.heading(say("Region and currency"))
      Element.card {
        forms("market") { form in
          form.radios(
            "market", say("Where shall we send it?"), options: options, value: chosen ?? MarketID.default.rawValue)
          form.button(say("Save"))
        }
      }
    }
  }

  @HTMLBuilder func settings(_ store: Store, aside: [HTML]) -> HTML {
    Element.heading(say("Shop settings"))
    Element.split {
      Element.card(say("Name, look and pages"), form(for: store))
      Element.stack { aside }
    }
  }

  private func form(for store: Store) -> HTML {
    let zones = Set(self.zones + [TimeZoneID.utc, store.timeZone].map(\.rawValue)).sorted()
    return forms("shop") { form in
      form.input("name", say("Name"), value: store.name, attributes: "required")
      form.input("logoUrl", say("Logo"), value: store.logoUrl, hint: say("The address of a picture."))
      form.input("accentColor", say("Accent colour"), value: store.accentColor ?? "#1f6f5c", type: "color")
      form.select("timeZone", say("Time zone"), options: zones.map { ($0, $0) }, value: store.timeZone.rawValue)
      form.textArea(
        "terms", say("Terms"), value: store.terms,
        hint: say("Text or simple HTML. A page that is left blank is not shown."))
      form.textArea("privacy", say("Privacy"), value: store.privacy)
      form.textArea("returns", say("Returns"), value: store.returns)
      form.button(say("Save shop"))
    }
  }

  private static func region(of market: MarketSummary) -> String {
    guard let countries = market.countries else { return say("Worldwide") }
    let names = countries.prefix(4).map(\.name).joined(separator: ", ")
    return countries.count > 4 ? say("\(names) and more") : names
  }
}
