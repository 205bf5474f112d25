import AuthInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws a customer's own account.
struct AccountView {
  let customer: Customer
  let forms: Forms

  var html: HTML {
    let signOut = forms("signOut", style: "inline") { $0.button("Sign out", style: "secondary") }
    return """
      \(Element.heading("Your account", beside: "\(Element.button("Your orders", to: OrderHistoryScreen(), style: "primary"))\(signOut)"))
      <div class="split"><div class="stack">\(details)\(addresses)</div>\(password)</div>
      """
  }

  private var details: HTML {
    let resend = forms("resend") { form in
      """
      <p class="hint">Follow the link that we mailed you, and orders that you placed as a guest will join your account.</p>
      \(form.button("Send the link again", style: "secondary small"))
      """
    }
    let name = forms("name", style: "inline grow") {
      "\($0.input("name", "Name", value: customer.name, attributes: #"autocomplete="name""#))\($0.button("Save", style: "secondary"))"
    }
    return Element.card(
      "Details", "<p>\(customer.email) \(customer.badge)</p>\(if: !customer.emailVerified, resend)\(name)")
  }

  private var addresses: HTML {
    let saved: [HTML] = customer.addresses.enumerated().map { index, address in
      func action(_ name: String, _ label: String) -> HTML {
        forms(name, id: String(index), style: "inline") {
          "\($0.hidden("address", address.formValue))\($0.button(label, style: "secondary small"))"
        }
      }
      return """
        <div class="heading"><div>\(if: index == 0, Element.badge("Usual address"))\(address.html)</div>
        <div class="inline">\(if: index > 0, action("prefer", "Make usual"))\(action("remove", "Remove"))</div></div>
        """
    }
    let add = forms("address") {
      "\($0.address("addresses.0", value: nil, countries: nil))\($0.button("Save address"))"
    }
    let list: HTML =
      saved.isEmpty
      ? #"<p class="hint">Save one, and checkout will fill it in for you.</p>"# : "\(saved)"
    return Element.card(
      "Addresses", "\(list)\(forms.folded("address", under: "Add an address", add))")
  }

  private var password: HTML {
    let form = forms("password") { form in
      """
      \(form.input("password", "Present password", type: "password", attributes: #"required autocomplete="current-password""#))
      \(form.newPassword("newPassword", "New password"))\(form.button("Change password", style: "secondary"))
      """
    }
    return Element.card("Password", form)
  }
}

extension Customer {
  var badge: HTML { emailVerified ? Element.badge("Verified", .good) : Element.badge("Not verified", .warn) }
}
