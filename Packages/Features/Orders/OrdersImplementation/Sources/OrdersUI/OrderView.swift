import CatalogInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws an order for its buyer.
struct OrderView {
  let order: Order
  /// Whether it has only just been placed.
  let isNew: Bool

  var html: HTML {
    let thanks = isNew && order.status != .canceled
    let summary: HTML = """
      <div><p><strong>\(order.name)</strong></p><p>\(order.email)</p><p class="hint">Placed \(Element.time(order.placedAt))</p></div>
      \(if: order.customerId == nil, #"<p class="hint">Bookmark this page to follow your order.</p>"#)
      """
    return """
      \(Element.heading(thanks ? "Thank you for your order" : order.name, beside: "\(order.paymentBadge)\(order.progressBadge)"))
      \(if: order.status == .canceled, Notice.info("This order has been cancelled."))
      <div class="split"><div class="stack">\(howToPay)\(order.shipmentsCard)\(order.receipt())\(order.refundsCard(isForAdmin: false))</div>
      <div class="stack">\(Element.card("Details", summary))\(order.addressCards)
      \(Element.button("Continue shopping", to: ProductsScreen(), style: "secondary wide"))</div></div>
      """
  }

  private var howToPay: HTML? {
    guard order.paymentStatus == .pending else { return nil }
    // Only a manual payment has instructions. Any other is on its way, and paying again would pay twice.
    guard let instructions = order.paymentInstructions else {
      return Notice.info("Your payment is being processed. There is nothing more to do.")
    }
    let due: HTML? = order.paymentDueAt.map {
      #"<p class="hint">The order is cancelled if it is not paid by \#(Element.time($0)).</p>"#
    }
    return Element.card(
      "How to pay",
      """
      <p>Please pay <strong>\(order.currency.format(order.totals.total))</strong>, quoting order number <strong>\(order.number)</strong>.</p>
      \(Notice.info(instructions))\(due)
      """)
  }

  static func history(_ page: Page<Order>) -> HTML {
    guard !page.items.isEmpty else {
      return Element.empty(
        "No orders yet", "Orders that you placed as a guest appear here once your e-mail address is verified.",
        action: Element.button("Browse the shop", to: ProductsScreen(), style: "primary"))
    }
    let cards = page.items.map { order in
      Element.card(
        nil,
        """
        <div class="heading"><h2><a href="\(link: OrderScreen(orderId: order.id))">\(order.name)</a></h2>
        <div class="inline">\(order.paymentBadge)\(order.progressBadge)</div></div>
        <div><p>\(order.lines.prefix(3).map(\.label).joined(separator: ", "))\(if: order.lines.count > 3, " and more")</p>
        <p class="hint">\(order.placedAt.date) · \(order.currency.format(order.totals.total))</p></div>
        """)
    }
    return
      #"\#(Element.heading("Your orders"))<div class="stack">\#(cards)</div>\#(Element.more(page.nextCursor.map { OrderHistoryScreen(cursor: $0) }))"#
  }
}
