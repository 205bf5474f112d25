import CheckoutInterface
import Models
import PaymentsInterface
import UIComponents
import UIMarkup

/// Draws the pages that are about the shop itself.
struct ShopViews {
  let forms: Forms

  static func policy(_ title: String, text: String) -> HTML {
    #"\#(Element.heading(title))<div class="prose">\#(HTML(sanitizing: text))</div>"#
  }

  func markets(_ markets: [MarketSummary], chosen: String?) -> HTML {
    let options = markets.map { market in
      let countries = market.countries.map {
        $0.prefix(4).map(\.name).joined(separator: ", ") + ($0.count > 4 ? " and more" : "")
      }
      return (value: market.id.rawValue, label: "\(countries ?? "Worldwide") (\(market.currency))")
    }
    let form = forms("market") {
      "\($0.radios("market", "Where shall we send it?", options: options, value: chosen ?? MarketID.default.rawValue))\($0.button("Save"))"
    }
    return #"<div class="narrow stack">\#(Element.heading("Region and currency"))\#(Element.card(nil, form))</div>"#
  }

  func settings(_ shop: Shop, manual: ManualPayments) -> HTML {
    let pageHint = "Text or simple HTML. A page that is left blank is not shown."
    let look = forms("shop") { form in
      """
      \(form.input("name", "Name", value: shop.name, attributes: "required"))
      \(form.input("logoUrl", "Logo", value: shop.logoUrl, hint: "The address of a picture."))
      \(form.input("accentColor", "Accent colour", value: shop.accentColor ?? "#1f6f5c", type: "color"))
      \(form.textArea("terms", "Terms", value: shop.terms, hint: pageHint))\(form.textArea("privacy", "Privacy", value: shop.privacy))
      \(form.textArea("returns", "Returns", value: shop.returns))\(form.button("Save shop"))
      """
    }
    let days = String((manual.cancelAfterSeconds + 86_399) / 86_400)
    let limitHint: String = "From one network address, so that nobody can take your stock off sale. 0 is no limit."
    let payments = forms("manual") { form in
      """
      \(form.checkbox("enabled", "Offer it at checkout", isOn: manual.enabled))\(form.hidden("daysShown", days))
      \(form.textArea("instructions", "Instructions", value: manual.instructions, hint: "Shown on the order, and in its confirmation."))
      \(form.input("days", "Days to pay", value: days, type: "number", hint: "Then an unpaid order cancels itself. 0 is never."))
      \(form.input("unpaidOrderLimit", "Most unpaid orders", value: manual.unpaidOrderLimit.map(String.init), type: "number", hint: limitHint))
      \(form.input("unpaidUnitLimit", "Most unpaid units", value: manual.unpaidUnitLimit.map(String.init), type: "number", hint: limitHint))
      \(form.button("Save payments"))
      """
    }
    return """
      \(Element.heading("Shop settings"))
      <div class="split">\(Element.card("Name, look and pages", look))\(Element.card("Bank transfer or cash on delivery", payments))</div>
      """
  }
}
