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

  var html: HTML {
    let disputes = order.disputes.map {
      Notice.error("A dispute of \(order.currency.format($0.amount)) has the status \($0.status).")
    }
    let timeline: [HTML] = order.timeline.reversed().map {
      #"<li><p>\#($0.detail)</p><p class="hint">\#(Element.time($0.createdAt))</p></li>"#
    }
    return """
      \(Element.heading(order.name, beside: "\(order.paymentBadge)\(order.progressBadge)"))\(disputes)
      <div class="split"><div class="stack">\(order.receipt(note: progress))\(actions?.fulfill)\(order.shipmentsCard)
      \(order.refundsCard(isForAdmin: true))\(actions?.refund)\(actions?.cancel)</div>
      <div class="stack">\(payment)\(buyer)\(order.addressCards)\(Element.card("Timeline", #"<ol class="timeline">\#(timeline)</ol>"#))</div></div>
      """
  }

  private func progress(of line: Order.Line) -> HTML {
    let counts = [
      (line.fulfilledQuantity, "sent"), (line.unfulfilledQuantity, "to send"), (line.refundedQuantity, "refunded"),
    ]
    let parts = [line.sku].compactMap(\.self) + counts.filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }
    return #"<p class="hint">\#(parts.joined(separator: " · "))</p>"#
  }

  private var payment: HTML {
    func row(_ label: String, _ text: String) -> HTML { "<div><dt>\(label)</dt><dd>\(text)</dd></div>" }
    let due: HTML? = order.paymentDueAt.map {
      #"<p class="hint">It cancels itself if it is not paid by \#(Element.time($0)).</p>"#
    }
    return Element.card(
      "Payment",
      """
      <dl class="totals">\(order.paymentProvider.map { row("Method", $0.rawValue) })\(row("Paid", order.currency.format(order.paid)))
      \(if: order.refunded > 0, row("Refunded", order.currency.format(order.refunded)))</dl>\(due)\(actions?.markPaid)
      """)
  }

  private var buyer: HTML {
    guard !order.email.isEmpty else { return Element.card("Buyer", "<p>This customer has been erased.</p>") }
    let account: HTML? = order.customerId.map {
      #"<p><a href="\#(link: AdminCustomerScreen(customerId: $0))">\#(order.email)</a></p>"#
    }
    let guest: HTML = #"<p>\#(order.email) \#(Element.badge("Guest"))</p>"#
    let notes: [HTML] = order.metadata.sorted { $0.key < $1.key }.map {
      #"<p class="hint">\#($0.key): \#($0.value)</p>"#
    }
    return Element.card("Buyer", "\(account ?? guest)\(notes)")
  }
}
