import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws markets.
struct MarketViews {
  let forms: Forms

  static func minutes(_ seconds: Int) -> String { String((seconds + 59) / 60) }

  /// The title of each of a market's three pages, with the way to the others.
  @HTMLBuilder static func header(of market: MarketID, on topic: MarketWarning.Topic, warnings: [MarketWarning]) -> HTML
  {
    Element.heading(say("Market \(market)"))
    Element.navigation(say("Market"), style: "chips") {
      Element.chip(say("Overview"), to: AdminMarketScreen(market: market), isChosen: topic == .market)
      Element.chip(say("Tax"), to: AdminTaxScreen(market: market), isChosen: topic == .tax)
      Element.chip(say("Shipping"), to: AdminShippingScreen(market: market), isChosen: topic == .shipping)
    }
    for warning in warnings { Element.text(retell(warning.detail), style: "notice warn") }
  }

  static func card(for warnings: [MarketWarning]) -> HTML? {
    guard !warnings.isEmpty else { return nil }
    return Element.card(say("Tax and shipping to look at")) {
      Element.tag("ul", "timeline") {
        for warning in warnings.prefix(5) { "<li>\(retell(warning.detail)) \(link(to: warning))</li>" }
      }
      if warnings.count > 5 { Element.link(say("All \(warnings.count) warnings"), to: AdminMarketsScreen()) }
    }
  }

  @HTMLBuilder func list(_ page: Page<Market>, warnings: [MarketWarning]) -> HTML {
    let headers: [String] = [say("Name"), say("Currency"), say("Countries"), say("Ways to ship"), say("Warnings")]
    Element.heading(say("Markets"))
    Element.table(
      headers, numbers: [3], rows: page.items.map { market in row(market, warnings.count { $0.market == market.id }) })
    Element.more(page.nextCursor.map { AdminMarketsScreen(cursor: $0) })
    Element.card(say("New market")) {
      forms("create") { form in
        form.input("name", say("Name"), hint: say("Such as Europe."), attributes: "required")
        basics(of: nil, in: form)
        form.button(say("Make market"))
      }
    }
  }

  @HTMLBuilder func editor(_ market: Market, warnings: [MarketWarning], trial: HTML) -> HTML {
    let roundings = [("total", say("Once for each rate")), ("line", say("On each line"))]
    let units = [("kg", say("Kilograms")), ("g", say("Grams")), ("lb", say("Pounds")), ("oz", say("Ounces"))]
    Self.header(of: market.id, on: .market, warnings: warnings)
    Element.card(say("Settings")) {
      forms("save") { form in
        basics(of: market, in: form)
        Element.row {
          form.select("weightUnit", say("Weights are in"), options: units, value: market.unit.rawValue)
          form.select("taxRounding", say("Round tax"), options: roundings, value: market.taxRounding.rawValue)
          form.input(
            "holdMinutes", say("Minutes that a checkout holds stock"), value: Self.minutes(market.holdSeconds),
            type: "number")
        }
        form.button(say("Save market"))
      }
    }
    Element.card(say("Try an address"), trial)
    if market.id != .default { forms.deletion(under: say(html: "Delete this market")) }
  }

  private static func link(to warning: MarketWarning) -> HTML {
    switch warning.topic {
    case .tax: Element.link(say("Tax of \(warning.market)"), to: AdminTaxScreen(market: warning.market))
    case .shipping: Element.link(say("Shipping of \(warning.market)"), to: AdminShippingScreen(market: warning.market))
    default: Element.link(say("Market \(warning.market)"), to: AdminMarketScreen(market: warning.market))
    }
  }

  private func row(_ market: Market, _ warnings: Int) -> [HTML] {
    [
      Element.link(market.id.rawValue, to: AdminMarketScreen(market: market.id)), "\(market.currency)",
      "\(market.countries?.typed.abridged ?? say("Everywhere"))", "\(market.shippingMethods.count)",
      warnings == 0 ? "" : Element.badge(String(warnings), .warn),
    ]
  }

  @HTMLBuilder private func basics(of market: Market?, in form: Form) -> HTML {
    Element.row {
      form.input(
        "currency", say("Currency"), value: market?.currency.rawValue, hint: say("Such as EUR."), attributes: "required"
      )
      form.input(
        "countries", say("Sells to"), value: market?.countries?.typed,
        hint: say("Such as Germany, EU, Switzerland, with your own first. Blank is everywhere."))
    }
    form.checkbox("pricesIncludeTax", say("Prices include tax"), isOn: market?.pricesIncludeTax ?? false)
  }
}
