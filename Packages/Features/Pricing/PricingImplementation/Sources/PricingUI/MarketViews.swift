import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws markets.
struct MarketViews {
  let forms: Forms

  @HTMLBuilder func list(_ page: Page<Market>) -> HTML {
    let headers = [say("Name"), say("Currency"), say("Countries"), say("Tax rates"), say("Ways to ship")]
    Element.heading(say("Markets"))
    Element.table(headers, numbers: [3, 4], rows: page.items.map(row))
    Element.more(page.nextCursor.map { AdminMarketsScreen(cursor: $0) })
    Element.card(say("New market")) {
      forms("create") { form in
        Element.row {
          form.input("market", say("Name"), hint: say("Such as europe."), attributes: "required")
          form.input("currency", say("Currency"), hint: say("Such as EUR."), attributes: "required")
        }
        form.button(say("Make market"))
      }
    }
  }

  @HTMLBuilder func editor(_ market: Market) -> HTML {
    let hint = Element.hint(say("Fill in the blank one to add another. Clear all of one's fields to remove it."))
    Element.heading(say("Market \(market.id)"))
    forms("save") { form in
      Element.card(nil, basics(of: market, in: form))
      Element.card(say("Tax rates")) {
        hint
        for (index, rate) in (market.taxRates + [nil]).enumerated() { fields(of: rate, at: "taxRates.\(index)", form) }
      }
      Element.card(say("Ways to ship")) {
        hint
        for (index, method) in (market.shippingMethods + [nil]).enumerated() {
          fields(of: method, at: "shippingMethods.\(index)", in: market.currency, form)
        }
      }
      form.button(say("Save market"))
    }
    if market.id != .default { forms.deletion(under: say(html: "Delete this market")) }
  }

  private func row(_ market: Market) -> [HTML] {
    [
      Element.link(market.id.rawValue, to: AdminMarketScreen(market: market.id)), "\(market.currency)",
      "\(names(market.countries)?.abridged ?? say("Everywhere"))", "\(market.taxRates.count)",
      "\(market.shippingMethods.count)",
    ]
  }

  @HTMLBuilder private func basics(of market: Market, in form: Form) -> HTML {
    let roundings = [("total", say("Once for each rate")), ("line", say("On each line"))]
    Element.row {
      form.input("currency", say("Currency"), value: market.currency.rawValue, attributes: "required")
      form.input(
        "countries", say("Countries"), value: names(market.countries), hint: say("Such as DE, FR. Blank is everywhere.")
      )
      form.select("taxRounding", say("Round tax"), options: roundings, value: market.taxRounding.rawValue)
      form.number("holdSeconds", say("Seconds to hold stock"), value: market.holdSeconds)
    }
    form.checkbox("pricesIncludeTax", say("Prices include tax"), isOn: market.pricesIncludeTax)
  }

  private func fields(of rate: TaxRate?, at path: String, _ form: Form) -> HTML {
    Element.tag("fieldset", "stack ruled") {
      "<legend>\(rate?.name ?? say("New rate"))</legend>"
      Element.row {
        form.input("\(path).name", say("Name"), value: rate?.name)
        form.input("\(path).percent", say("Percent"), value: rate?.percent.description)
        form.input("\(path).country", say("Country"), value: rate?.country.rawValue)
        form.input("\(path).region", say("Region"), value: rate?.region)
        form.input("\(path).postcodes", say("Postcodes"), value: rate?.postcodes?.joined(separator: ", "))
        form.input("\(path).taxClass", say("Tax class"), value: rate?.taxClass == "standard" ? nil : rate?.taxClass)
      }
      form.checkbox("\(path).onShipping", say("Also on shipping"), isOn: rate?.onShipping ?? false)
    }
  }

  private func fields(of method: ShippingMethod?, at path: String, in currency: Currency, _ form: Form) -> HTML {
    Element.tag("fieldset", "stack ruled") {
      "<legend>\(method?.name ?? say("New way to ship"))</legend>"
      Element.row {
        form.input("\(path).id", say("Id"), value: method?.id)
        form.input("\(path).name", say("Name"), value: method?.name)
        form.input("\(path).price", say("Price"), value: method.map { currency.plainText($0.price) })
        form.input("\(path).freeFrom", say("Free from"), value: method?.freeFrom.map(currency.plainText))
        form.input("\(path).countries", say("Countries"), value: names(method?.countries))
        form.input("\(path).postcodes", say("Postcodes"), value: method?.postcodes?.joined(separator: ", "))
        form.input("\(path).minGrams", say("From grams"), value: method?.minGrams?.description)
        form.input("\(path).maxGrams", say("Up to grams"), value: method?.maxGrams?.description)
      }
    }
  }

  private func names(_ countries: [Country]?) -> String? { countries?.map(\.rawValue).joined(separator: ", ") }
}
