import AuthInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws an order for the admin.
struct AdminOrderView {
  let order: Order
  /// A key that may only read has none.
  let actions: OrderForms?
  /// Other features' cards.
  var aside: [HTML] = []
  var returnOptions: ReturnOptions?

  @HTMLBuilder var html: HTML {
    Element.heading(order.name) {
      [order.paymentBadge, order.progressBadge]
      if order.hasUnitsToSend { Element.button(say("Packing slip"), to: PackingScreen(orders: [order.id])) }
      if actions?.may(EditOrder.self) == true {
        if order.status != .canceled { Element.button(say("Edit items"), to: AdminOrderEditScreen(orderId: order.id)) }
        Element.button(say("Change details"), to: AdminOrderDetailsScreen(orderId: order.id))
      }
    }
    for dispute in order.disputes {
      Notice.error(say("A dispute of \(order.currency.format(dispute.amount)) has the status \(dispute.status)."))
    }
    Element.split {
      Element.stack {
        order.receipt(note: progress)
        actions?.fulfill
        order.shipmentsCard { actions?.corrections(to: $0) }
        returns
        Order.history(say("Edits"), of: order.edits ?? [], at: \.createdAt) { $0.sums(in: order.currency) }
        order.refundsCard(isForAdmin: true)
        actions?.refunds?.refund
        actions?.refunds?.cancel
      }
      Element.stack {
        Element.card(say("Payment"), payment)
        Element.card(say("Buyer"), buyer)
        order.addressCards(isForAdmin: true)
        if let note = actions?.note ?? order.note.map(Notice.info) { Element.card(nil, note) }
        aside
        Order.history(say("Timeline"), of: order.timeline.reversed(), at: \.createdAt) {
          Element.text(retell($0.detail))
          $0.reason.map { Element.hint(say("Reason: \($0)")) }
          $0.by.map { Element.hint(say("By \($0)")) }
        }
      }
    }
  }

  private func progress(of line: Order.Line) -> HTML {
    let counts = [
      line.fulfilledQuantity == 0
        ? nil
        : order.pickup == nil ? say("\(line.fulfilledQuantity) sent") : say("\(line.fulfilledQuantity) picked up"),
      line.unfulfilledQuantity > 0 && order.pickup == nil ? say("\(line.unfulfilledQuantity) to send") : nil,
      line.returningQuantity.flatMap { $0 > 0 ? say("\($0) in a return") : nil },
      line.refundedQuantity > 0 ? say("\(line.refundedQuantity) refunded") : nil,
    ]
    return Element.hint(([line.sku] + counts).compactMap(\.self).joined(separator: " · "))
  }

  private var returns: HTML? {
    let (items, start): ([Return], HTML?) = (order.returns ?? [], returnOptions.flatMap { actions?.newReturn($0) })
    guard !items.isEmpty || start != nil else { return nil }
    return Element.card(say("Returns")) {
      for item in items {
        Element.inline { [Element.link(item.summary, to: AdminReturnScreen(returnId: item.id)), item.status.badge] }
      }
      start
    }
  }

  @HTMLBuilder private var payment: HTML {
    let (receipt, balance): (Receipt, Money) = (Receipt(in: order.currency), Money(order.balance ?? 0))
    let tenders: [(String, Money)] = (order.tenders ?? []).filter { $0.status != .failed }.map {
      ($0.status == .paid ? say("Paid by \($0.label)") : say("Awaited by \($0.label)"), $0.amount)
    }
    receipt.sums(
      (tenders.isEmpty ? [(say("Paid"), order.paid)] : tenders)
        + (order.refunded > 0 ? [(say("Refunded"), 0 - order.refunded)] : []))
    if balance != 0 {
      receipt.sums(
        [balance > 0 ? (say("The buyer owes"), balance) : (say("You owe the buyer"), 0 - balance)], isTotal: true)
    }
    if let due = order.paymentDueAt {
      Element.hint(html: say(html: "It cancels itself if it is not paid by \(Element.time(due))."))
    }
    if let actions, let refunds = actions.refunds {
      actions.collect
      refunds.balance
    }
  }

  @HTMLBuilder private var buyer: HTML {
    if order.email.isEmpty {
      Element.text(order.customerId == nil ? say("No customer") : say("This customer has been erased."))
    } else if let customer = order.customerId {
      "<p>\(Element.link(order.email, to: AdminCustomerScreen(customerId: customer)))</p>"
    } else {
      "<p>\(Element.link(order.email, to: AdminOrdersScreen(query: order.email))) \(Element.badge(say("Guest")))</p>"
    }
    for (key, value) in order.metadata.sorted(by: <) + (order.privateMetadata ?? [:]).sorted(by: <) {
      Element.hint("\(key): \(value)")
    }
  }

}
