import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws the admin's list of returns, and the terms for them.
struct ReturnListView {
  let screen: AdminReturnsScreen
  let page: Page<Return>
  let policy: ReturnPolicy
  let currencies: [Currency]
  /// A key that may not change settings has none.
  let forms: Forms?

  @HTMLBuilder var html: HTML {
    Element.heading(say("Returns"))
    Element.navigation(say("Status"), style: "chips") {
      Element.chip(say("All"), to: AdminReturnsScreen(), isChosen: screen.status == nil)
      for status in Return.Status.known {
        Element.chip(status.label, to: AdminReturnsScreen(status: status), isChosen: screen.status == status)
      }
    }
    if page.items.isEmpty {
      Element.empty(say("No returns"), say("A buyer asks for one on their order's page, or you start it on yours."))
    } else {
      Self.table(page.items)
    }
    Element.more(page.nextCursor.map { AdminReturnsScreen(status: screen.status, cursor: $0) })
    if let forms { Element.card(nil, forms.folded("policy", under: say(html: "Terms for returns"), terms(forms))) }
  }

  static func table(_ items: [Return]) -> HTML {
    let rows: [[HTML]] = items.map {
      [
        Element.link($0.summary.abridged, to: AdminReturnScreen(returnId: $0.id)), $0.status.badge,
        Element.link("#\($0.orderNumber)", to: AdminOrderScreen(orderId: $0.orderId)), "\($0.createdAt.shownDay)",
      ]
    }
    return Element.table([say("Items"), say("Status"), say("Order"), say("Asked for")], rows: rows)
  }

  private func terms(_ forms: Forms) -> HTML {
    forms("policy") { form in
      Element.row {
        form.number(
          "windowDays", say("Days to ask"), value: policy.windowDays,
          hint: say("From the shipment. With 0, only you can start a return."), attributes: #"min="0" required"#)
        for currency in Set(currencies + policy.fees.keys).sorted() {
          form.input(
            "fees.\(currency)", say("Fee in \(currency)"), value: policy.fees[currency].map(currency.typedText),
            attributes: #"inputmode="decimal""#)
        }
      }
      form.textArea(
        "reasonLines", say("Reasons to choose from"), value: policy.reasons.joined(separator: "\n"), rows: 6,
        hint: say("One to a line."))
      form.textArea(
        "instructions", say("How to send goods back"), value: policy.instructions, rows: 4,
        hint: say("Mailed when you approve a return."))
      form.button(say("Save the terms"))
    }
  }
}

/// Draws one return, with its next step.
struct AdminReturnView {
  let item: Return
  let order: Order
  let policy: ReturnPolicy
  /// A key that may only read has none.
  let forms: Forms?
  var choices: [(value: String, label: String)]?

  @HTMLBuilder var html: HTML {
    Element.heading(say("Return")) {
      [item.status.badge, Element.button(order.name, to: AdminOrderScreen(orderId: order.id))]
    }
    Element.card(say("Items")) {
      ReturnView(item: item).goods
      item.note.map { Notice.info(say("The buyer wrote: \($0)")) }
      item.message.map { Notice.info(say("You wrote: \($0)")) }
      if item.restocked { Element.hint(say("They are back in stock.")) }
      ReturnView(item: item).settlement
    }
    if let balance = order.balance, balance < 0 {
      let owed: String = order.currency.format(Money(-balance))
      Notice.info(say("You also owe the buyer \(owed), which you refund on the order's page."))
    }
    if let forms, item.status.isOpen, item.settlement == nil {
      let decline: HTML = forms("decline") { form in
        [
          form.textArea("message", say("Tell the buyer why"), rows: 3),
          form.button(say("Decline the return"), style: "danger"),
        ]
      }
      Element.card(
        say("Next step"),
        item.status == .requested ? approval(forms) : item.status == .approved ? receipt(forms) : settling(forms))
      if !item.restocked {
        Element.card(nil, forms.folded("decline", under: say(html: "Decline this return"), decline))
      }
    }
  }

  private func approval(_ forms: Forms) -> HTML {
    forms("approve") { form in
      [
        form.textArea("message", say("How to send goods back"), value: policy.instructions, rows: 4),
        form.button(say("Approve the return")),
      ]
    }
  }

  private func receipt(_ forms: Forms) -> HTML {
    forms("receive") { form in
      order.quantities(
        in: form, upTo: { line in item.lines.reduce(0) { $0 + ($1.lineId == line.id ? $1.quantity : 0) } },
        isFilled: true)
      form.checkbox("restock", say("Put returned items back in stock"), isOn: true)
      form.button(say("Mark as arrived"))
    }
  }

  private func settling(_ forms: Forms) -> HTML {
    let usual: String? = policy.fees[item.currency].map {
      say("If blank, \(item.currency.format($0)), or none for an exchange.")
    }
    return forms("settle") { form in
      Element.hint(say("For an exchange, choose what to send instead. Only the difference is settled."))
      form.variantRows("exchange", choices: choices)
      form.checkbox("waiveDifference", say("If the exchange costs more, charge nothing for that"))
      Element.row {
        [
          order.destination(in: form),
          form.input("fee", say("Return fee"), hint: usual, attributes: #"inputmode="decimal""#),
        ]
      }
      if order.hasShippingToRefund { form.checkbox("shipping", say("Refund shipping")) }
      form.reason()
      form.button(say("Review the settlement"))
    }
  }
}

extension Return {
  var summary: String { lines.map { "\($0.quantity) × \($0.title)" }.joined(separator: ", ") }
}
