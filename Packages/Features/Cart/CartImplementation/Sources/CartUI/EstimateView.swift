import CartInterface
import Models
import UIComponents
import UIMarkup

/// Draws the form that asks where a cart is going, and the ways to ship it there.
struct EstimateView {
  let forms: Forms
  let countries: [Country]?
  var format: AddressFormat?
  var place: Locality?
  var estimate: CartEstimate?
  var refusal: Problem.FieldError?

  @HTMLBuilder var html: HTML {
    if let refusal {
      Notice.error(
        refusal.field == "lines"
          ? say("These goods \(retell(refusal.detail)).")
          : refusal.field == "region" ? say("Please give your postcode.") : say("We cannot send this order there."))
    }
    if let estimate, !estimate.shippingOptions.isEmpty {
      Element.tag("dl", "totals") {
        for option in estimate.shippingOptions {
          let price: String = option.price == 0 ? say("Free") : estimate.currency.format(option.price)
          "<div><dt>\(option.name) \(option.deliveryTime.map { Element.badge($0) })</dt><dd>\(price)</dd></div>"
        }
      }
    }
    forms("estimate") { form in
      Element.row { form.locality("", value: place, countries: countries, format: format) }
      form.button(say("Estimate"), style: "secondary")
    }
  }
}
