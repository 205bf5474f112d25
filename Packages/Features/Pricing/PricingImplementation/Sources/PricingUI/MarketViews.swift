import Models
import PricingInterface
import UIComponents
import UIMarkup
import UIScreens

/// Draws markets.
struct MarketViews {
  let forms: Forms

  func list(_ page: Page<Market>) -> HTML {
    let rows: [[HTML]] = page.items.map { market in
      [
        #"<a href="\#(link: AdminMarketScreen(market: market.id))">\#(market.id)</a>"#, "\(market.currency)",
        "\(Self.names(market.countries)?.abridged ?? "Everywhere")", "\(market.taxRates.count)",
        "\(market.shippingMethods.count)",
      ]
    }
    let new = forms("create") { form in
      """
      <div class="row">\(form.input("market", "Name", hint: "Such as europe.", attributes: "required"))
      \(form.input("currency", "Currency", hint: "Such as EUR.", attributes: "required"))</div>\(form.button("Make market"))
      """
    }
    return """
      \(Element.heading("Markets"))\(Element.table(["Name", "Currency", "Countries", "Tax rates", "Ways to ship"], numbers: [3, 4], rows: rows))
      \(Element.more(page.nextCursor.map { AdminMarketsScreen(cursor: $0) }))\(Element.card("New market", new))
      """
  }

  func editor(_ market: Market) -> HTML {
    let hint: HTML =
      #"<p class="hint">Fill in the blank one to add another. Clear all of one's fields to remove it.</p>"#
    let form = forms("save") { form in
      let roundings = [("total", "Once for each rate"), ("line", "On each line")]
      let basics: HTML = """
        <div class="row">\(form.input("currency", "Currency", value: market.currency.rawValue, attributes: "required"))
        \(form.input("countries", "Countries", value: Self.names(market.countries), hint: "Such as DE, FR. Blank is everywhere."))
        \(form.select("taxRounding", "Round tax", options: roundings, value: market.taxRounding.rawValue))
        \(form.input("holdSeconds", "Seconds to hold stock", value: String(market.holdSeconds), type: "number"))</div>
        \(form.checkbox("pricesIncludeTax", "Prices include tax", isOn: market.pricesIncludeTax))
        """
      let rates = (market.taxRates.map(Optional.some) + [nil]).enumerated().map {
        Self.fields(of: $1, at: "taxRates.\($0)", form)
      }
      let methods = (market.shippingMethods.map(Optional.some) + [nil]).enumerated().map {
        Self.fields(of: $1, at: "shippingMethods.\($0)", in: market.currency, form)
      }
      return
        "\(Element.card(nil, basics))\(Element.card("Tax rates", "\(hint)\(rates)"))\(Element.card("Ways to ship", "\(hint)\(methods)"))\(form.button("Save market"))"
    }
    let delete =
      forms.deletion(under: "Delete this market")
    return "\(Element.heading("Market \(market.id)"))\(form)\(if: market.id != .default, delete)"
  }

  private static func fields(of rate: TaxRate?, at path: String, _ form: Form) -> HTML {
    let fields = [
      ("name", "Name", rate?.name), ("percent", "Percent", rate?.percent.description),
      ("country", "Country", rate?.country.rawValue),
      ("region", "Region", rate?.region), ("postcodes", "Postcodes", rate?.postcodes?.joined(separator: ", ")),
      ("taxClass", "Tax class", rate?.taxClass == "standard" ? nil : rate?.taxClass),
    ]
    return group(
      rate?.name ?? "New rate", fields, at: path, form,
      extra: form.checkbox("\(path).onShipping", "Also on shipping", isOn: rate?.onShipping ?? false))
  }

  private static func fields(of method: ShippingMethod?, at path: String, in currency: Currency, _ form: Form) -> HTML {
    let fields: [(String, String, String?)] = [
      ("id", "Id", method?.id), ("name", "Name", method?.name),
      ("price", "Price", method.map { currency.plainText($0.price) }),
      ("freeFrom", "Free from", method?.freeFrom.map(currency.plainText)),
      ("countries", "Countries", names(method?.countries)),
      ("postcodes", "Postcodes", method?.postcodes?.joined(separator: ", ")),
      ("minGrams", "From grams", method?.minGrams?.description),
      ("maxGrams", "Up to grams", method?.maxGrams?.description),
    ]
    return group(method?.name ?? "New way to ship", fields, at: path, form)
  }

  private static func group(
    _ legend: String, _ fields: [(String, String, String?)], at path: String, _ form: Form, extra: HTML = ""
  ) -> HTML {
    let inputs = fields.map { form.input("\(path).\($0)", $1, value: $2) }
    return
      #"<fieldset class="stack ruled"><legend>\#(legend)</legend><div class="row">\#(inputs)</div>\#(extra)</fieldset>"#
  }

  private static func names(_ countries: [Country]?) -> String? { countries?.map(\.rawValue).joined(separator: ", ") }

  static var samples: [Sample] {
    let market = Market(
      id: "europe", currency: "EUR", countries: ["DE", "FR"], pricesIncludeTax: true, taxRounding: .total,
      holdSeconds: 600,
      taxRates: [Percent("19")].compactMap(\.self).map {
        TaxRate(name: "MwSt", country: "DE", percent: $0, onShipping: true)
      },
      shippingMethods: [ShippingMethod(id: "post", name: "Post", price: 590, freeFrom: 6000)])
    let refused = Submission(
      form: "save", values: ["shippingMethods.0.price": "cheap"],
      problem: Problem(.invalid, field: "shippingMethods[0].price", "must be an amount such as 19.99"))
    return [
      Sample("Admin: markets", isAdmin: true, MarketViews(forms: Forms()).list(Page(items: [market]))),
      Sample("Admin: market refused", isAdmin: true, MarketViews(forms: Forms(refused: refused)).editor(market)),
    ]
  }
}
