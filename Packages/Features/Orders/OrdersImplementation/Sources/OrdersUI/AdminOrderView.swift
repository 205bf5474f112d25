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

  @HTMLBuilder var html: HTML {
    Element.heading(order.name) { [order.paymentBadge, order.progressBadge] }
    for dispute in order.disputes {
      Notice.error(say("A dispute of \(order.currency.format(dispute.amount)) has the status \(dispute.status)."))
    }
    Element.split {
      Element.stack {
        order.receipt(note: progress)
        actions?.fulfill
        order.shipmentsCard
        order.refundsCard(isForAdmin: true)
        actions?.refund
        actions?.cancel
      }
      Element.stack {
        Element.card(say("Payment"), payment)
        Element.card(say("Buyer"), buyer)
        order.addressCards
        aside
        Order.history(say("Timeline"), of: order.timeline.reversed(), at: \.createdAt) {
          Element.text(retell($0.detail))
        }
      }
    }
  }

  private func progress(of line: Order.Line) -> HTML {
    let counts = [
      line.fulfilledQuantity > 0 ? say("\(line.fulfilledQuantity) sent") : nil,
      line.unfulfilledQuantity > 0 ? say("\(line.unfulfilledQuantity) to send") : nil,
      line.refundedQuantity > 0 ? say("\(line.refundedQuantity) refunded") : nil,
    ]
    return Element.hint(([line.sku] + counts).compactMap(\.self).joined(separator: " · "))
  }

  @HTMLBuilder private var payment: HTML {
    Element.tag("dl", "totals") {
      if let provider = order.paymentProvider { row(say("Method"), provider.rawValue) }
      row(say("Paid"), order.currency.format(order.paid))
      if order.refunded > 0 { row(say("Refunded"), order.currency.format(order.refunded)) }
    }
    if let due = order.paymentDueAt {
      Element.hint(html: say(html: "It cancels itself if it is not paid by \(Element.time(due))."))
    }
    actions?.markPaid
  }

  @HTMLBuilder private var buyer: HTML {
    if order.email.isEmpty {
      Element.text(say("This customer has been erased."))
    } else if let customer = order.customerId {
      "<p>\(Element.link(order.email, to: AdminCustomerScreen(customerId: customer)))</p>"
    } else {
      "<p>\(order.email) \(Element.badge(say("Guest")))</p>"
    }
    for (key, value) in order.metadata.sorted(by: { $0.key < $1.key }) { Element.hint("\(key): \(value)") }
  }

  private func row(_ label: String, _ text: String) -> HTML { "<div><dt>\(label)</dt><dd>\(text)</dd></div>" }
}
