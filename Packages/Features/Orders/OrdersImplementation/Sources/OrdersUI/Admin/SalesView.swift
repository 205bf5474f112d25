import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws recent sales. Currencies are never added together: each has its own card, the busiest first.
struct SalesView {
  let report: SalesReport

  @HTMLBuilder var html: HTML {
    Dictionary(grouping: report.sales, by: \.currency).sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }
      .map(card)
    if report.sales.isEmpty {
      Element.card(say("Sales"), Element.hint(say("No order has been paid in the last \(report.days.count) days.")))
    }
  }

  private func card(for currency: Currency, _ sales: [DailySales]) -> HTML {
    func sum(_ amounts: [Money]) -> String {
      currency.format(Money(Int(clamping: amounts.reduce(Int128(0)) { $0 + Int128($1.minorUnits) })))
    }
    return Element.card(say("Sales in \(currency), last \(report.days.count) days")) {
      Element.tag("dl", "grid") {
        figure(say("Net sales"), sum(sales.map(\.withoutTax)))
        figure(say("Today"), sum(sales.filter { $0.day == report.days.last }.map(\.withoutTax)))
        figure(say("Tax"), sum(sales.compactMap(\.tax)))
        figure(say("Paid orders"), String(sales.map(\.orders).reduce(0, +)))
        figure(say("Refunded"), sum(sales.map(\.refunded)))
      }
      SalesChart(days: report.days, sales: sales, currency: currency).html
      Element.hint(say("Net sales are goods and shipping, without tax and after refunds."))
    }
  }

  private func figure(_ label: String, _ text: String) -> HTML {
    #"<div><dt class="hint">\#(label)</dt><dd class="figure">\#(text)</dd></div>"#
  }
}
