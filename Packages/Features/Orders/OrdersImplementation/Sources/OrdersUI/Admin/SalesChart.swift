import Models
import OrdersInterface
import UIMarkup

/// A bar for each day. Widths are percentages, so the chart fits any screen while its text keeps its size.
struct SalesChart {
  private static let top: Int = 20
  private static let baseline: Int = 160

  let days: [Timestamp]
  let sales: [DailySales]
  let currency: Currency

  var html: HTML {
    let peak = sales.map(\.withoutTax).max() ?? 0
    let slot = 10_000 / max(1, days.count)
    let bars: [HTML] = sales.compactMap { sale in
      guard sale.withoutTax > 0, let index = days.firstIndex(of: sale.day) else { return nil }
      let height = max(
        1, Int(Int128(sale.withoutTax.minorUnits) * Int128(Self.baseline - Self.top) / Int128(peak.minorUnits)))
      return """
        <rect x="\(percent(index * slot + slot / 8))" y="\(Self.baseline - height)" \
        width="\(percent(slot * 3 / 4))" height="\(height)" rx="2">\
        <title>\(sale.day.shownDay): \(currency.format(sale.withoutTax))</title></rect>
        """
    }
    let rules: [HTML] = [Self.top, (Self.top + Self.baseline) / 2, Self.baseline].map {
      #"<line x1="0" x2="100%" y1="\#($0)" y2="\#($0)"/>"#
    }
    let label = say("Net sales by day. The best day had \(currency.format(peak)).")
    return """
      <svg class="chart" width="100%" height="\(Self.baseline + 22)" role="img" aria-label="\(label)">
        \(rules)\(bars)
        <text x="0" y="\(Self.top - 6)">\(currency.format(peak))</text>
        <text x="0" y="\(Self.baseline + 18)">\(days.first?.shownDay)</text>
        <text x="100%" y="\(Self.baseline + 18)" text-anchor="end">\(days.last?.shownDay)</text></svg>
      """
  }

  private func percent(_ hundredths: Int) -> String { "\(hundredths / 100).\(hundredths / 10 % 10)\(hundredths % 10)%" }
}
