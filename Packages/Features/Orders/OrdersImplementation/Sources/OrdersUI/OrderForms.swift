import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// The admin's forms for an order. One that the order's state forbids is `nil`.
struct OrderForms {
  let order: Order
  let forms: Forms

  var markPaid: HTML? {
    guard order.status == .open, order.paymentStatus == .pending, order.paymentInstructions != nil else { return nil }
    return forms("paid") { $0.button(say("Mark as paid"), style: "primary wide") }
  }

  var fulfill: HTML? {
    guard order.hasUnitsToSend else { return nil }
    let form = forms("fulfil") { form in
      if order.paymentStatus == .pending { Notice.info(say("This order has not been paid yet.")) }
      quantities(in: form, upTo: \.unfulfilledQuantity, isFilled: true)
      Element.row {
        form.input("tracking.carrier", say("Carrier"))
        form.input("tracking.number", say("Tracking number"))
      }
      form.input(
        "tracking.url", say("Tracking link"), type: "url", hint: say("Tracking is optional. The buyer sees it."))
      form.button(say("Mark as sent"))
    }
    return Element.card(say("Fulfil"), form)
  }

  var refund: HTML? {
    let left = order.refunds.filter { $0.status != .failed }.map(\.amount).reduce(order.paid, -)
    guard left > 0 else { return nil }
    let hasShipping = order.totals.shipping > 0 && !order.refunds.contains { $0.shipping && $0.status != .failed }
    let byAmount = forms("amount") { form in
      form.input(
        "amount", say("Amount"), hint: say("Up to \(order.currency.format(left)). Stock does not change."),
        attributes: #"required inputmode="decimal""#)
      form.button(say("Refund amount"), style: "danger")
    }
    let hasItems = hasShipping || order.lines.contains { $0.quantity > $0.refundedQuantity }
    return Element.card(say("Refund")) {
      if hasItems {
        forms.folded("refund", under: say(html: "Items and shipping"), refundByLines(hasShipping: hasShipping))
      }
      forms.folded("amount", under: say(html: "A plain amount"), byAmount)
    }
  }

  var cancel: HTML? {
    guard order.status == .open else { return nil }
    let form = forms("cancel") { form in
      Element.text(say("Whatever was paid is refunded, and unsent items go back on sale. This cannot be undone."))
      form.button(say("Yes, cancel order #\(order.number)"), style: "danger")
    }
    return Element.card(nil, forms.folded("cancel", under: say(html: "Cancel this order"), form))
  }

  private func refundByLines(hasShipping: Bool) -> HTML {
    forms("refund") { form in
      quantities(in: form, upTo: { $0.quantity - $0.refundedQuantity }, isFilled: false)
      if hasShipping { form.checkbox("shipping", say("Refund shipping")) }
      if !order.fulfillments.isEmpty { form.checkbox("restock", say("Put returned items back in stock")) }
      form.button(say("Refund items"), style: "danger")
    }
  }

  private func quantities(in form: Form, upTo limit: (Order.Line) -> Int, isFilled: Bool) -> HTML {
    Element.box("grid") {
      for (position, line) in order.lines.enumerated() where limit(line) > 0 {
        form.hidden("lines.\(position).lineId", line.id.rawValue)
        form.number(
          "lines.\(position).quantity", say("Quantity of \(line.label)"), value: isFilled ? limit(line) : 0,
          hint: say("Up to \(limit(line))"), attributes: #"min="0" max="\#(limit(line))""#)
      }
    }
  }
}
