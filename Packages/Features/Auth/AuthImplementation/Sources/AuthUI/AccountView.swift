import AuthInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws a customer's own account.
struct AccountView {
  let customer: Customer
  let forms: Forms
  /// Other features'.
  var cards: [HTML] = []
  var format: AddressFormat?

  @HTMLBuilder var html: HTML {
    Element.heading(say("Your account")) {
      Element.button(say("Your orders"), to: OrderHistoryScreen(), style: "primary")
      forms.button("signOut", say("Sign out"))
    }
    Element.split {
      Element.stack {
        Element.card(say("Details"), details)
        Element.card(say("Addresses"), addresses)
        cards
      }
      Element.card(say("Password"), password)
    }
  }

  @HTMLBuilder private var details: HTML {
    "<p>\(customer.email) \(customer.badge)</p>"
    if !customer.emailVerified {
      forms("resend") { form in
        Element.hint(
          say("Follow the link that we mailed you, and orders that you placed as a guest will join your account."))
        form.button(say("Send the link again"), style: "secondary small")
      }
    }
    forms("name", style: "inline grow") { form in
      form.input("name", say("Name"), value: customer.name, attributes: #"autocomplete="name""#)
      form.button(say("Save"), style: "secondary")
    }
  }

  @HTMLBuilder private var addresses: HTML {
    let new = forms("address") { form in
      form.address("addresses.0", value: nil, countries: nil, format: format, redraws: true)
      form.button(say("Save address"))
    }
    customer.addresses.enumerated().map(saved)
    if customer.addresses.isEmpty { Element.hint(say("Save one, and checkout will fill it in for you.")) }
    forms.folded("address", under: say(html: "Add an address"), new)
  }

  private func saved(at index: Int, _ address: Address) -> HTML {
    func button(_ action: String, _ label: String) -> HTML {
      forms.button(action, id: String(index), label, style: "secondary small", sending: ["address": address.formValue])
    }
    return Element.box("heading") {
      Element.box {
        if index == 0 { Element.badge(say("Usual address")) }
        address.html
      }
      Element.inline {
        if index > 0 { button("prefer", say("Make usual")) }
        button("remove", say("Remove"))
      }
    }
  }

  private var password: HTML {
    forms("password") { form in
      form.presentPassword("password", say("Present password"))
      form.newPassword("newPassword", say("New password"))
      form.button(say("Change password"), style: "secondary")
    }
  }
}

extension Customer {
  var badge: HTML { emailVerified ? Element.badge(say("Verified"), .good) : Element.badge(say("Not verified"), .warn) }
}
