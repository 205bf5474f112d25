import AuthInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws customers for the admin.
struct CustomerView {
  let customer: Customer
  /// A key that may only read has none.
  let forms: Forms?
  /// Other features'.
  var cards: [HTML] = []

  @HTMLBuilder var html: HTML {
    Element.heading(customer.name ?? customer.email) {
      Element.button(say("Export data"), to: AdminCustomerExportScreen(customerId: customer.id))
    }
    Element.split {
      Element.stack {
        cards
        forms.map(links)
        forms.map(erasure)
      }
      Element.stack {
        Element.card(say("Account")) {
          "<p>\(customer.email) \(customer.badge)</p>"
          Element.hint(html: say(html: "Joined \(Element.time(customer.createdAt))"))
        }
        if !customer.addresses.isEmpty { Element.card(say("Addresses")) { customer.addresses.map(\.html) } }
      }
    }
  }

  @HTMLBuilder static func list(_ page: Page<Customer>, email: String?, buyers: [HTML] = []) -> HTML {
    Element.heading(say("Customers"))
    Filter.form(for: AdminCustomersScreen(), style: "inline grow") {
      Filter.search("query", say("Name or e-mail"), value: email)
      Filter.button(say("Find"))
    }
    buyers
    card(page.items)
    if page.items.isEmpty, buyers.isEmpty {
      email == nil
        ? Element.empty(say("No customers yet"), say("Those who order, or make an account, are listed here."))
        : Element.empty(say("Nothing matches"), say("Try a part of the name, or of the address."))
    }
    Element.more(page.nextCursor.map { AdminCustomersScreen(email: email, cursor: $0) })
  }

  static func card(_ customers: [Customer]) -> HTML? {
    let table: HTML = Element.table(
      [say("E-mail"), say("Name"), say("Status"), say("Joined")], rows: customers.map(row))
    return customers.isEmpty ? nil : Element.card(say("Accounts"), table)
  }

  @HTMLBuilder static func link(_ link: AccountLink, for customer: CustomerID) -> HTML {
    let (owner, end) = (Element.strong(link.email), Element.time(link.expiresAt))
    Element.heading(say("New link"))
    Element.card {
      Element.tag("p") {
        say(html: "Give it only to the owner of \(owner). It works once, until \(end), and is not shown again.")
      }
      "<p><code>\(link.url)</code></p>"
      Element.button(say("Back to the customer"), to: AdminCustomerScreen(customerId: customer))
    }
  }

  private static func row(_ customer: Customer) -> [HTML] {
    let email = Element.link(customer.email, to: AdminCustomerScreen(customerId: customer.id))
    return [email, "\(customer.name)", customer.badge, Element.time(customer.createdAt)]
  }

  private func links(_ forms: Forms) -> HTML {
    func button(_ purpose: AccountLink.Purpose, _ label: String) -> HTML {
      forms.button("link", id: purpose.rawValue, label, sending: ["purpose": purpose.rawValue])
    }
    return Element.card(say("Links")) {
      Element.hint(say("For a customer whom the shop's mail does not reach."))
      Element.inline {
        button(.reset, say("Make a reset link"))
        if !customer.emailVerified { button(.verify, say("Make a verification link")) }
      }
    }
  }

  private func erasure(_ forms: Forms) -> HTML {
    let warning = [
      say("Their account, addresses and carts are forgotten."),
      say("Their orders keep only lines and amounts, so send any open ones first."), say("This cannot be undone."),
    ]
    let form = forms("erase") { form in
      Element.text(warning.joined(separator: " "))
      form.button(say("Yes, erase for good"), style: "danger")
    }
    return Element.card(nil, forms.folded("erase", under: say(html: "Erase this customer"), form))
  }
}
