import Models
import MovingInterface
import UIComponents
import UIMarkup

/// Draws a customer's past orders for them.
enum OwnPastView {
  static func html(_ orders: [PastOrder]) -> HTML {
    Element.card(say("Earlier orders")) {
      for order in orders {
        let summary: [String] = [order.name, order.placedAt.shownDay, order.currency.format(order.totals.total)]
        "<details><summary>\(summary.joined(separator: " · "))</summary>\(items(of: order))</details>"
      }
    }
  }

  /// The lines have their prices before any discount, so the subtotal is left out.
  static func items(of order: PastOrder) -> HTML {
    let lines: [[HTML]] = order.lines.map {
      ["\($0.title) \($0.sku.map(Element.hint))", "\($0.quantity) × \(order.currency.format($0.unitPrice))"]
    }
    let parts: [(String, Money)] = [
      (say("Discount"), 0 - order.totals.discount), (say("Shipping"), order.totals.shipping),
      (say("Tax"), order.totals.tax),
    ]
    let sums: [(String, Money)] =
      parts.filter { $1 != 0 } + [(say("Total"), order.totals.total)]
      + (order.refunded > 0 ? [(say("Refunded"), order.refunded)] : [])
    return Element.table(
      [say("Item"), say("Amount")], numbers: [1],
      rows: lines + sums.map { [Element.strong($0), "\(order.currency.format($1))"] })
  }
}
