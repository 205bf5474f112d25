import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import Models
import UIComponents
import UIMarkup

/// Draws the first step: who is buying, and where it goes.
struct DetailsView {
  let forms: Forms
  let purchase: Purchase
  var countries: [Country]?
  var email: String?
  var address: Address?
  var offersSignIn: Bool = true
  var taxesByPlace: Bool = false
  var format: AddressFormat?
  var billingAddress: Address?
  var note: String?
  var places: [PickupPlace] = []
  var pickup: LocationID?
  var collector: String?
  var business: Business?

  @HTMLBuilder var html: HTML {
    Element.heading(say("Checkout"), beside: Element.badge(say("Step 1 of 2")))
    Element.box("split last-first") {
      Element.card(say("Your details"), form)
      Element.card(say("Your order"), purchase.summary)
    }
  }

  private var ways: [(value: String, label: String)] {
    [("", say("Ship it to me"))]
      + places.map { ($0.id.rawValue, say("Pick it up at \($0.name), \($0.address.line1), \($0.address.city)")) }
  }

  private var form: HTML {
    let signIn = Element.link(say("Sign in"), to: SignInScreen(next: CheckoutDetailsScreen().url))
    return forms("details") { form in
      form.hidden("cartId", purchase.cartID.rawValue)
      if offersSignIn { Element.hint(html: say(html: "Have an account? \(signIn)")) }
      form.input(
        "email", say("E-mail"), value: email, type: "email", hint: say("We send your confirmation here."),
        attributes: #"required autocomplete="email""#)
      if purchase.requiresShipping {
        if !places.isEmpty {
          form.radios("pickupLocation", say("Delivery"), options: ways, value: pickup?.rawValue)
          Element.box("if-collected") {
            form.input("pickupName", say("Your name"), value: collector, attributes: #"autocomplete="name""#)
          }
        }
        Element.box("stack unless-collected") {
          form.address(
            "shippingAddress", value: address, countries: countries, format: format, redraws: true,
            isOptional: !places.isEmpty)
        }
      } else if taxesByPlace {
        Element.row { form.locality("taxPlace.", value: address?.locality, countries: countries, format: format) }
        Element.hint(say("Nothing is shipped. We ask where you are only to charge the right tax."))
      }
      Element.box("billing stack") {
        let label: String =
          purchase.requiresShipping && places.isEmpty ? say("Bill to another address") : say("Add a billing address")
        form.checkbox("hasBillingAddress", label, isOn: billingAddress != nil)
        let blank: Address? = format.map { Address(name: "", line1: "", city: "", country: $0.country) }
        Element.stack {
          form.address("billingAddress", value: billingAddress ?? blank, countries: nil, isOptional: true)
        }
      }
      if business != nil || RenderContext.current.notices.country.map(Country.europeanUnion.contains) == true {
        Element.box("billing stack") {
          form.checkbox("isBusiness", say("I am buying for a company"), isOn: business != nil)
          Element.row {
            form.input("company", say("Company"), value: business?.company, attributes: #"autocomplete="organization""#)
            form.input("vatId", say("VAT ID (optional)"), value: business?.vatId)
          }
        }
      }
      form.textArea("note", say("Note for the shop (optional)"), value: note, rows: 2)
      form.button(say("Continue to payment"), style: "primary wide")
    }
  }

}
