import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws the box in which an address is tried, and what came of it.
struct TrialView {
  let forms: Forms
  let market: Market
  var result: AddressTrial?
  var refusal: Problem?

  @HTMLBuilder var html: HTML {
    if let refusal { Notice.error(retell(refusal.detail ?? refusal.title)) }
    if let result { outcome(result) }
    forms("try") { form in
      form.hidden(Forms.redrawField, "1")
      Element.row {
        form.select(
          "country", say("Country"), options: Country.options,
          value: (market.countries?.first ?? market.taxRates.first?.country ?? "US").rawValue)
        form.input("region", say("State or region"))
        form.input("postcode", say("Postcode"))
      }
      Element.row {
        form.input("city", say("City"))
        form.input("grams", say("Weight (\(market.unit))"), attributes: #"inputmode="decimal""#)
        form.input("amount", say("Goods (\(market.currency))"), attributes: #"inputmode="decimal""#)
      }
      form.button(say("Try this address"), style: "secondary")
    }
  }

  @HTMLBuilder private func outcome(_ trial: AddressTrial) -> HTML {
    let place: String = [trial.place.postcode, trial.place.region, trial.place.country.name].compactMap(\.self).joined(
      separator: ", ")
    #"<p role="status" tabindex="-1" autofocus>\#(say(html: "Read as \(Element.strong(place))."))</p>"#
    for note in trial.notes { Element.text(retell(note), style: "notice warn") }
    Element.tag("ul", "timeline") {
      for rate in trial.rates {
        verdict(
          say("\(rate.name) \(rate.percent)% on \(rate.taxClass)"), rate.applies ? say("Applies") : nil, rate.reason)
      }
      for method in trial.methods { verdict(method.name, method.price.map(market.currency.format), method.reason) }
    }
  }

  private func verdict(_ subject: String, _ outcome: String?, _ reason: String) -> HTML {
    let badge: HTML = outcome.map { Element.badge($0, .good) } ?? Element.badge(say("Does not apply"))
    return "<li>\(Element.strong(subject)) \(badge)\(Element.hint(retell(reason)))</li>"
  }
}
