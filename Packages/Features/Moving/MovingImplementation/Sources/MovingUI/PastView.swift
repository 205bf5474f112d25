import Models
import MovingInterface
import UIComponents
import UIMarkup

/// Draws past orders and customers for the admin.
enum PastView {
  @HTMLBuilder static func list(_ page: Page<PastOrder>, query: String?) -> HTML {
    Element.heading(say("Orders from the earlier shop"))
    Filter.form(for: PastOrdersScreen(), style: "inline grow") {
      Filter.search("query", say("Number, name or e-mail"), value: query)
      Filter.button(say("Find"))
    }
    page.items.isEmpty
      ? Element.empty(say("Nothing matches"), say("Orders that you import are listed here.")) : table(page.items)
    Element.more(page.nextCursor.map { PastOrdersScreen(query: query, cursor: $0) })
  }

  static func table(_ orders: [PastOrder]) -> HTML {
    let rows: [[HTML]] = orders.map {
      [
        Element.link($0.name, to: PastOrderScreen(pastOrderId: $0.id)), "\($0.placedAt.shownDay)",
        "\(($0.billingAddress ?? $0.shippingAddress)?.name ?? $0.email)", badges(of: $0),
        "\($0.currency.format($0.totals.total))",
      ]
    }
    return Element.table(
      [say("Order"), say("Day"), say("Buyer"), say("Status"), say("Total")], numbers: [4], rows: rows)
  }

  @HTMLBuilder static func page(_ order: PastOrder) -> HTML {
    Element.heading(order.name, beside: badges(of: order))
    Notice.info(say("This order is from the earlier shop. It cannot be changed or refunded here, and is in no report."))
    Element.split {
      Element.card(nil, OwnPastView.items(of: order))
      Element.stack {
        Element.card(say("Buyer")) {
          order.email.map { Element.link($0, to: PastOrdersScreen(query: $0)) }
          Element.hint(html: Element.time(order.placedAt))
          for text in [order.paymentMethod, order.shippingMethod, order.discountCode, order.note].compactMap(\.self) {
            Element.text(text, style: "wrapping")
          }
        }
        order.shippingAddress.map { Element.card(say("Shipping address"), $0.html) }
        order.billingAddress.map { Element.card(say("Billing address"), $0.html) }
      }
    }
  }

  static func card(_ past: PastCustomer) -> HTML? {
    let consents: [String?] = [
      past.acceptsEmailMarketing == true ? say("Agreed to marketing by e-mail.") : nil,
      past.acceptsSMSMarketing == true ? say("Agreed to marketing by text message.") : nil,
      past.taxExempt == true ? say("Was exempt from tax.") : nil,
    ]
    let lines: [String] = ([past.phone, past.tags, past.note] + consents).compactMap(\.self)
    return lines.isEmpty
      ? nil : Element.card(say("From the earlier shop")) { lines.map { Element.text($0, style: "wrapping") } }
  }

  private static func badges(of order: PastOrder) -> HTML {
    let words: [String?] = [
      order.paymentStatus, order.fulfillmentStatus, order.canceledAt.map { _ in say("Cancelled") },
    ]
    return Element.inline { words.compactMap { $0.map { Element.badge($0.replacing("_", with: " ").sentenceCased) } } }
  }
}
