import AuthInterface
import GiftCardsInterface
import Models
import OrdersInterface
import StoreInterface
import UIComponents
import UIMarkup

/// Draws one gift card for the admin.
struct GiftCardView {
  let card: GiftCard
  let entries: Page<GiftCardEntry>
  /// A key that may only read has none.
  let forms: Forms?

  @HTMLBuilder static func creation(for customer: Customer?, in currencies: [Currency], _ forms: Forms) -> HTML {
    Element.heading(customer.map { say("Store credit for \($0.email)") } ?? say("Issue a gift card"))
    Element.card {
      forms("issue") { form in
        if let customer { form.hidden("customerId", customer.id.rawValue) }
        Element.row {
          form.input("amount", say("Amount"), attributes: #"required inputmode="decimal""#)
          form.select("currency", say("Currency"), options: currencies.map { ($0.rawValue, $0.rawValue) })
        }
        form.input(
          "email", say("E-mail (optional)"), value: customer?.email, type: "email",
          hint: say("Its code is mailed there. You see it too, once."))
        form.textArea("message", say("Message in the mail (optional)"), rows: 2)
        form.time("expiresAt", say("Expires"), value: nil)
        form.reason()
        form.button(customer == nil ? say("Review the gift card") : say("Review the store credit"))
      }
    }
  }

  @HTMLBuilder static func code(of card: GiftCard) -> HTML {
    Element.heading(card.name)
    Element.card(card.currency.format(card.balance)) {
      Notice.info(say("Copy the code now. The shop cannot show it again."))
      "<p><code>\(card.code)</code></p>"
      Element.button(say("Go to the gift card"), to: AdminGiftCardScreen(giftCardId: card.id))
    }
  }

  @HTMLBuilder var html: HTML {
    Element.heading(card.name) { card.badge }
    Element.split {
      Element.stack {
        Element.card(
          say("Ledger"),
          Element.table(
            [say("What"), say("Change"), say("Balance"), say("When"), say("Why")], numbers: [1, 2],
            rows: entries.items.map(row)))
        Element.more(entries.nextCursor.map { AdminGiftCardScreen(giftCardId: card.id, cursor: $0) })
        forms.map(adjustment)
      }
      Element.stack {
        Element.card {
          Receipt(in: card.currency).sums(
            [(say("Balance"), card.balance)] + (card.held > 0 ? [(say("Held by checkouts"), card.held)] : []))
          if let customer = card.customerId {
            Element.link(say("Its customer"), to: AdminCustomerScreen(customerId: customer))
          }
          if forms == nil { Element.text(card.email ?? "") }
        }
        forms.map(settings)
      }
    }
  }

  private func row(for entry: GiftCardEntry) -> [HTML] {
    let why: HTML =
      entry.orderId.map { Element.link(say("Order"), to: AdminOrderScreen(orderId: $0)) } ?? "\(entry.reason)"
    return [
      "\(entry.kind.label)", "\(card.currency.format(Money(entry.change)))", "\(card.currency.format(entry.balance))",
      Element.time(entry.createdAt), why,
    ]
  }

  private func adjustment(_ forms: Forms) -> HTML {
    let form: HTML = forms("adjust") { form in
      Element.row {
        form.select("direction", say("Change"), options: [("add", say("Add")), ("take", say("Take off"))])
        form.input("by", say("Amount"), attributes: #"required inputmode="decimal""#)
      }
      form.reason()
      form.button(say("Change the balance"), style: "secondary")
    }
    return Element.card(nil, forms.folded("adjust", under: say(html: "Correct the balance"), form))
  }

  private func settings(_ forms: Forms) -> HTML {
    let reset: HTML = forms("reset") { form in
      [Element.text(say("Every earlier code stops working.")), form.button(say("Make a new code"), style: "danger")]
    }
    return Element.card {
      forms("update") { form in
        form.input("email", say("E-mail"), value: card.email, type: "email")
        form.time("expiresAt", say("Expires"), value: card.expiresAt)
        form.checkbox("enabled", say("It can be spent"), isOn: card.status != .disabled)
        form.button(say("Save"), style: "secondary")
      }
      if card.email != nil { forms.button("send", say("Mail it again")) }
      forms.folded("reset", under: say(html: "The code is lost, or never came"), reset)
    }
  }
}
