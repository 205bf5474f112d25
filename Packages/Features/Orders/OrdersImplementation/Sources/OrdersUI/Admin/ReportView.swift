import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws one report. Currencies are never added together: each has its own card.
struct ReportView {
  private static let mostBars: Int = 366

  let request: GetReport
  let report: Report
  let today: String

  @HTMLBuilder var html: HTML {
    let (from, to): (String, String) = (request.from, request.to)
    Element.heading(say("Reports")) {
      Element.button(say("This report as CSV"), to: ReportFileScreen(report: request.report, from: from, to: to))
      Element.button(say("Orders for the accountant"), to: JournalFileScreen(from: from, to: to))
      Element.button(say("Line items"), to: JournalFileScreen(from: from, to: to, lines: true))
    }
    Element.navigation(say("Reports"), style: "chips") {
      for kind in Report.Kind.known {
        Element.chip(kind.title, to: ReportScreen(report: kind, from: from, to: to), isChosen: kind == request.report)
      }
    }
    dates
    if !report.isComplete { Notice.info(say("Older orders are still being added up, so these figures will change.")) }
    if report.rows.isEmpty { Element.empty(say("Nothing to show here"), say("Try other dates.")) }
    Dictionary(grouping: report.rows, by: \.currency).sorted { $0.key < $1.key }.map(card)
  }

  private var dates: HTML {
    let month: String = today.prefix(8) + "01"
    let lastMonth: String = month.adding(days: -1)
    let periods: [(title: String, from: String, to: String)] = [
      (say("Last 7 days"), today.adding(days: -6), today), (say("This month"), month, today),
      (say("Last month"), lastMonth.prefix(8) + "01", lastMonth),
      (say("This year"), today.prefix(5) + "01-01", today),
    ]
    return Filter.form(for: ReportScreen(), style: "inline") {
      Filter.kept("report", request.report.rawValue)
      [Filter.day("from", say("First day"), value: request.from), Filter.day("to", say("Last day"), value: request.to)]
      Filter.button(say("Show"))
      for period in periods {
        Element.button(
          period.title, to: ReportScreen(report: request.report, from: period.from, to: period.to), style: "link")
      }
    }
  }

  private func card(for currency: Currency, _ rows: [Report.Row]) -> HTML {
    let columns: [ReportColumn] = request.report.columns
    let sum = Report.Row(
      currency: currency, name: say("Total"), count: rows.map(\.count).reduce(0, +), amount: rows.total(of: \.amount),
      tax: rows.total(of: \.tax))
    let cells: [[HTML]] =
      rows.map { row in columns.map { "\($0.text(of: row))" } } + [columns.map { Element.strong($0.text(of: sum)) }]
    return Element.card("\(request.report.title) (\(currency))") {
      chart(of: rows, in: currency)
      Element.table(columns.map(\.title), numbers: Set(columns.indices.filter { columns[$0].isNumber }), rows: cells)
    }
  }

  private func chart(of rows: [Report.Row], in currency: Currency) -> HTML? {
    guard request.report == .sales, let first = rows.first?.name, let last = rows.last?.name else { return nil }
    let zone: TimeZoneID = RenderContext.current.zone
    let (start, end): (String, String) =
      request.from.adding(days: Self.mostBars) > request.to
      ? (request.from, request.to) : (max(first, last.adding(days: 1 - Self.mostBars)), last)
    let days: [Timestamp] = (0..<Self.mostBars).map(start.adding).filter { $0 <= end }.compactMap(zone.time)
    let sales: [DailySales] = rows.compactMap { row in
      zone.time(atWallClock: row.name).map {
        DailySales(day: $0, currency: currency, orders: row.count, refunded: 0, net: row.amount)
      }
    }
    return SalesChart(days: days, sales: sales, currency: currency).html
  }
}
