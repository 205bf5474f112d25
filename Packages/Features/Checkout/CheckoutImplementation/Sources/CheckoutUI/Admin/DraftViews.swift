import CheckoutInterface
import Models
import NotificationsInterface
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws the admin's list of draft orders.
struct DraftListView {
  let page: Page<DraftOrder>
  /// A key that may only read has none.
  let forms: Forms?
  let markets: [MarketSummary]

  @HTMLBuilder var html: HTML {
    Element.heading(say("Draft orders")) {
      forms?("new", style: "inline") { form in
        if markets.count > 1 {
          form.select(
            "market", say("Market"), options: markets.map { ($0.id.rawValue, "\($0.id) (\($0.currency))") },
            value: MarketID.default.rawValue)
        }
        form.button(say("New draft order"))
      }
    }
    if page.items.isEmpty {
      Element.empty(
        say("No draft orders yet"), say("Put an order together for a buyer on the phone or at the counter."))
    } else {
      Element.table(
        [say("Draft"), say("Total"), say("Status"), say("Buyer"), say("Made")], numbers: [1], rows: page.items.map(row))
    }
    Element.more(page.nextCursor.map { AdminDraftsScreen(cursor: $0) })
  }

  private func row(for draft: DraftOrder) -> [HTML] {
    [
      Element.link(draft.name, to: AdminDraftScreen(draftId: draft.id)), "\(draft.currency.format(draft.totals.total))",
      draft.badge, "\(draft.email)", "\(draft.createdAt.shownDay)",
    ]
  }
}

/// Draws one draft order for the admin.
struct DraftView {
  let draft: DraftOrder
  /// A draft that has ended has none, nor has a key that may only read.
  let forms: Forms?
  let link: String
  var choices: [(value: String, label: String)]?
  var countries: [Country]?

  private var receipt: Receipt { Receipt(in: draft.currency) }

  @HTMLBuilder var html: HTML {
    Element.heading(draft.name) {
      draft.badge
      if let order = draft.orderId { Element.button(say("See the order"), to: AdminOrderScreen(orderId: order)) }
    }
    draft.warnings.map { Notice.error(retell($0)) }
    if let forms {
      Element.split {
        Element.stack { [items(forms), additions(forms), buyer(forms)] }
        Element.stack { [terms(forms), finish(forms)] }
      }
    } else {
      Element.card(say("Items")) { [receipt.lines(draft.lines), draft.sums] }
      Element.card(say("Buyer")) {
        [Element.text(draft.email ?? say("No customer")), draft.shippingAddress?.html ?? ""]
      }
    }
  }

  private func items(_ forms: Forms) -> HTML {
    let form: HTML = forms("items") { form in
      form.hidden("version", String(draft.version))
      receipt.lines(draft.lines) { index in
        Element.inline {
          form.number(
            "items.\(index).quantity", say("Quantity"), value: draft.items[index].quantity,
            attributes: #"min="0" required"#)
          amount("items.\(index).unitPrice", say("Your own price"), draft.items[index].unitPrice, in: form)
        }
      }
      form.button(say("Save quantities and prices"), style: "secondary")
      Element.hint(say("A quantity of 0 removes an item."))
    }
    return Element.card(say("Items")) {
      draft.lines.isEmpty ? [Element.hint(say("Add a product or a custom item below."))] : [form, draft.sums]
    }
  }

  private func additions(_ forms: Forms) -> HTML {
    let custom: HTML = forms("custom") { form in
      form.input("title", say("What it is"), attributes: "required")
      Element.row {
        amount("unitPrice", say("Price"), nil, in: form, attributes: "required")
        form.number("quantity", say("Quantity"), value: 1, attributes: #"min="1""#)
        form.input("taxClass", say("Tax class"), value: "standard")
      }
      form.checkbox("requiresShipping", say("Needs shipping"))
      form.button(say("Add the custom item"), style: "secondary")
    }
    return Element.card(say("Add items")) {
      forms("add") { form in
        [form.variantRows("add", choices: choices), form.button(say("Add to the draft"), style: "secondary")]
      }
      forms.folded("custom", under: say(html: "Something that is not in the catalog"), custom)
    }
  }

  private func buyer(_ forms: Forms) -> HTML {
    let form: HTML = forms("buyer") { form in
      form.input("email", say("E-mail (optional)"), value: draft.email, type: "email")
      form.checkbox("hasAccount", say("Put the order in this customer's account"), isOn: draft.customerId != nil)
      form.radios(
        "pickup", say("Delivery"),
        options: [("false", say("Ship it")), ("true", say("It is picked up, or handed over"))],
        value: String(draft.pickup))
      Element.tag("fieldset", "stack unless-picked-up") {
        Element.hint(say("Leave the address blank for the buyer to fill in, if you send them the link."))
        form.address(
          "shippingAddress", value: draft.shippingAddress, countries: countries, isOptional: true)
      }
      Element.tag("fieldset", "stack if-picked-up") {
        Element.hint(say("Where it is picked up, for tax."))
        Element.row { form.locality("taxPlace.", value: draft.taxPlace, countries: countries, format: nil) }
      }
      form.button(say("Save buyer and delivery"), style: "secondary")
    }
    return Element.card(say("Buyer and delivery"), form)
  }

  private func terms(_ forms: Forms) -> HTML {
    let form: HTML = forms("terms") { form in
      Element.row {
        form.input(
          "percentOff", say("Percent off"), value: draft.percentOff?.description, attributes: #"inputmode="decimal""#)
        amount("amountOff", say("Amount off"), draft.amountOff, in: form)
      }
      if draft.requiresShipping {
        if draft.shippingPrice == nil, !draft.shippingOptions.isEmpty {
          form.select(
            "shippingMethod", say("Shipping method"),
            options: draft.shippingOptions.map { ($0.id, "\($0.name), \(draft.currency.format($0.price))") },
            value: draft.shippingMethod)
        }
        amount("shippingPrice", say("Your own price for shipping"), draft.shippingPrice, in: form)
      }
      form.textArea("note", say("Private note"), value: draft.note, rows: 2)
      form.button(say("Save"), style: "secondary")
    }
    return Element.card(say("Discount and shipping"), form)
  }

  private func finish(_ forms: Forms) -> HTML {
    Element.card(say("Payment")) {
      if !draft.lines.isEmpty {
        forms("paid") { form in
          form.hidden("expectedTotal", draft.totals.total.description)
          form.reason()
          form.checkbox("fulfill", say("The buyer has the goods already"), isOn: draft.pickup)
          form.button(say("Mark \(draft.currency.format(draft.totals.total)) as paid"), style: "primary wide")
        }
        Element.hint(say("Or let the buyer pay at this link:"))
        "<p><code>\(link)</code></p>"
        if let email = draft.email { forms.button("send", say("Mail the link to \(email)")) }
      }
      forms.folded(
        "cancel", under: say(html: "Cancel this draft"), forms.button("cancel", say("Yes, cancel it"), style: "danger"))
    }
  }

  private func amount(_ field: String, _ label: String, _ value: Money?, in form: Form, attributes: HTML = "") -> HTML {
    form.input(
      field, label, value: value.map(draft.currency.typedText), attributes: #"inputmode="decimal" \#(attributes)"#)
  }
}

extension DraftOrder {
  var name: String { say("Draft #\(number)") }

  fileprivate var badge: HTML {
    switch status {
    case .sent: Element.badge(say("Link sent"), .warn)
    case .completed: Element.badge(say("Completed"), .good)
    case .canceled: Element.badge(say("Cancelled"), .bad)
    default: Element.badge(say("Open"))
    }
  }
}
