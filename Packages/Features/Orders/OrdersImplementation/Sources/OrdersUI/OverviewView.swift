import CatalogInterface
import HealthInterface
import InventoryInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws the admin's first page. A part that is `nil` is left out.
struct OverviewView {
  var alerts: [OpenAlert] = []
  var report: SalesReport?
  var toFulfill: [Order]?
  var lowStock: Page<LowStock>?

  var html: HTML {
    let parts = [report.map(sales), toFulfill.map(orders), lowStock.map(stock)].compactMap(\.self)
    let nothing = Element.empty("Nothing to show here", "This key may read neither orders nor the catalog.")
    return "\(Element.heading("Overview"))\(if: !alerts.isEmpty, trouble)\(parts.isEmpty ? [nothing] : parts)"
  }

  private var trouble: HTML {
    let notices = alerts.map { Notice.error("\($0.summary)\n\($0.advice)") }
    return Element.card("Needs you", #"\#(notices)<a href="\#(link: AdminHealthScreen())">All alerts</a>"#)
  }

  /// Currencies are never added together: each has its own figures and chart, the busiest first.
  private func sales(_ report: SalesReport) -> HTML {
    guard !report.sales.isEmpty else {
      return Element.card(
        "Sales", #"<p class="hint">No order has been paid in the last \#(report.days.count) days.</p>"#)
    }
    let groups = Dictionary(grouping: report.sales, by: \.currency).sorted {
      ($1.value.count, $0.key) < ($0.value.count, $1.key)
    }
    let cards = groups.map { currency, sales in
      func figure(_ label: String, _ text: String) -> HTML {
        #"<div><dt class="hint">\#(label)</dt><dd class="figure">\#(text)</dd></div>"#
      }
      func sum(_ amounts: [Money]) -> String {
        currency.format(Money(Int(clamping: amounts.reduce(Int128(0)) { $0 + Int128($1.minorUnits) })))
      }
      let today = sales.filter { $0.day == report.days.last }
      return Element.card(
        "Sales in \(currency), last \(report.days.count) days",
        """
        <dl class="grid">\(figure("Net sales", sum(sales.map(\.net))))\(figure("Today", sum(today.map(\.net))))
        \(figure("Paid orders", String(sales.map(\.orders).reduce(0, +))))\(figure("Refunded", sum(sales.map(\.refunded))))</dl>
        \(SalesChart(days: report.days, sales: sales, currency: currency).html)
        """)
    }
    return "\(cards)"
  }

  private func orders(_ orders: [Order]) -> HTML {
    let list: HTML =
      #"\#(OrderListView.table(orders))<a href="\#(link: AdminOrdersScreen(status: .open))">All open orders</a>"#
    return Element.card(
      "Orders to fulfil", orders.isEmpty ? #"<p class="hint">Nothing is waiting to be sent.</p>"# : list)
  }

  private func stock(_ report: Page<LowStock>) -> HTML {
    let rows = report.items.map { item -> [HTML] in
      let name = item.options.label(after: item.title)
      return [
        #"<a href="\#(link: AdminProductsScreen(query: item.title))">\#(name)</a>"#,
        item.available == 0
          ? Element.badge("None left", .bad)
          : item.available < 0
            ? Element.badge("\(-item.available) short", .bad) : Element.badge("\(item.available) left", .warn),
        "\(item.sku)",
      ]
    }
    let list: HTML =
      #"\#(Element.table(["Product", "Available", "SKU"], rows: rows))\#(if: report.nextCursor != nil, #"<p class="hint">These are the scarcest. More are running low.</p>"#)"#
    return Element.card("Low stock", rows.isEmpty ? #"<p class="hint">Nothing is running low.</p>"# : list)
  }
}
