import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// The admin's forms that give money back. Each leads to a page that shows the amount before anything is done.
struct RefundForms {
  let order: Order
  let forms: Forms

  var refund: HTML? {
    let left: Money = order.paid - order.refunds.filter { $0.status != .failed }.total(of: \.amount)
    guard left > 0, order.paymentStatus != .pending else { return nil }
    let byAmount = forms("amount") { form in
      form.input(
        "amount", say("Amount"), hint: say("Up to \(order.currency.format(left)). Stock does not change."),
        attributes: #"required inputmode="decimal""#)
      order.destination(in: form)
      form.reason()
      form.button(say("Review the amount"), style: "secondary")
    }
    return Element.card(say("Refund")) {
      if order.hasShippingToRefund || order.lines.contains(where: { $0.refundableQuantity > 0 }) {
        forms.folded("refund", under: say(html: "Items and shipping"), byLines)
      }
      forms.folded("amount", under: say(html: "A plain amount"), byAmount)
    }
  }

  /// What an edit has left the shop owing.
  var balance: HTML? {
    guard let balance = order.balance, balance < 0 else { return nil }
    let claimed: Money = order.refunds.filter { $0.status != .failed }.total(of: \.amount)
    guard claimed - Money(balance) <= order.paid || !order.refunds.contains(where: { $0.status == .requested }) else {
      return Element.hint(say("You can refund this once the provider has answered the refund that is on its way."))
    }
    return forms("amount", id: "balance") { form in
      form.hidden("amount", order.currency.typedText(Money(-balance)))
      order.destination(in: form)
      form.reason()
      form.button(say("Refund \(order.currency.format(Money(-balance)))"), style: "primary wide")
    }
  }

  var cancel: HTML? {
    guard order.status == .open else { return nil }
    let form = forms("cancel") { form in
      [form.reason(), form.button(say("Review the cancellation"), style: "secondary")]
    }
    return Element.card(nil, forms.folded("cancel", under: say(html: "Cancel this order"), form))
  }

  private var byLines: HTML {
    forms("refund") { form in
      order.quantities(in: form, upTo: \.refundableQuantity)
      if order.hasShippingToRefund { form.checkbox("shipping", say("Refund shipping")) }
      if !order.fulfillments.isEmpty { form.checkbox("restock", say("Put returned items back in stock")) }
      if order.hasUnitsToSend {
        form.checkbox("writeOff", say("Write unsent items off, so that they do not go back on sale"))
      }
      order.destination(in: form)
      form.reason()
      form.button(say("Review the refund"), style: "secondary")
    }
  }
}

extension Order {
  var hasShippingToRefund: Bool { totals.shipping > 0 && !refunds.contains { $0.shipping && $0.status != .failed } }

  func destination(in form: Form) -> HTML {
    let own: [(value: RefundDestination, label: String)] =
      paidByGiftCards > 0
      ? [
        (.giftCards, say("Gift cards first, then the payment")), (.payments, say("The payment first, then gift cards")),
      ] : [(.giftCards, say("The way it was paid"))]
    return form.select(
      "to", say("Refund to"),
      options: (own + [(.storeCredit, say("Store credit"))]).map { ($0.value.rawValue, $0.label) })
  }

  /// What a preview has added to an order's refunds.
  @HTMLBuilder func review(of added: [Refund]) -> HTML {
    let rows: [(String, Money)] = added.filter { $0.amount > 0 }.map { (whereTo($0), $0.amount) }
    for refund in added {
      Element.text(describe(refund).joined(separator: ", "))
      if let offset = refund.offset {
        Notice.info(say("\(currency.format(offset)) comes off what the buyer owes, and is not paid out."))
      }
    }
    if lines.contains(where: { $0.giftCard == true && $0.fulfilledQuantity > 0 }) {
      Element.hint(say("A gift card is refunded only for what is left on it, which is then voided."))
    }
    Receipt(in: currency).sums(rows + [(say("Refund"), added.total(of: \.amount))], isTotal: true)
    if let balance, balance > 0, added.contains(where: { $0.amount > 0 }) {
      let owed: String = currency.format(Money(balance))
      Notice.info(say("The buyer will still owe \(owed). To lower that and pay nothing out, let them off instead."))
    }
    if added.contains(where: { $0.tax > 0 }) {
      Element.hint(say("Tax that goes back: \(currency.format(added.total(of: \.tax)))"))
    }
    if added.contains(where: { refund in tenders?.first { $0.id == refund.tenderId }?.provider == "manual" }) {
      Notice.info(say("This was paid by hand, so the shop only records the refund. Send the money yourself."))
    }
  }

  private func whereTo(_ refund: Refund) -> String {
    tenders?.first { $0.id == refund.tenderId }.map { say("To \($0.label)") } ?? say("As store credit")
  }
}

extension Order.Line {
  fileprivate var refundableQuantity: Int { quantity - refundedQuantity - (returningQuantity ?? 0) }
}
