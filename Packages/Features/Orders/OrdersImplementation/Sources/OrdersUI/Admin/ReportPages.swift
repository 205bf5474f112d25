import Models
import OrdersInterface
import UIScreens

/// Shows the reports, and has them and the accountant's export downloaded.
struct ReportPages {
  func show(_ screen: ReportScreen, _ visit: Visit) async throws -> ScreenReply {
    let today: String = String(RenderContext.current.zone.wallClock(at: visit.now).prefix(10))
    let request = GetReport(
      report: screen.report ?? .sales, from: screen.from ?? today.adding(days: -29), to: screen.to ?? today)
    return .page(
      title: say("Reports"), ReportView(request: request, report: try await visit.send(request), today: today).html)
  }

  func file(_ screen: ReportFileScreen, _ visit: Visit) async throws -> Publication {
    let report: Report = try await visit.send(
      GetReport(report: screen.report, from: screen.from, to: screen.to, limit: 100_000))
    let columns: [ReportColumn] = screen.report.columns
    var csv = CSVWriter(header: [say("Currency")] + columns.map(\.title))
    for row in report.rows { csv.add([.text(row.currency.rawValue)] + columns.map { $0.cell(of: row) }) }
    let page = CSVPage(csv: csv.text, nextCursor: nil)
    return try await Publication(csvNamed: "\(screen.report)-\(screen.from)-\(screen.to).csv") { _ in page }
  }

  func journal(_ screen: JournalFileScreen, _ visit: Visit) async throws -> Publication {
    let zone: TimeZoneID = RenderContext.current.zone
    guard let from = zone.time(atWallClock: screen.from), let before = zone.time(atWallClock: screen.to.adding(days: 1))
    else {
      throw Problem(.invalid, field: "from", say("must be a day such as 2030-01-31"))
    }
    return try await Publication(
      csvNamed: "\(screen.lines == true ? "items" : "orders")-\(screen.from)-\(screen.to).csv"
    ) {
      try await visit.send(ExportSales(from: from, before: before, cursor: $0, lines: screen.lines, timeZone: zone))
    }
  }
}

struct ReportScreen: Screen {
  static let path: String = "/admin/reports"

  var report: Report.Kind?
  var from: String?
  var to: String?
}

struct ReportFileScreen: Screen {
  static let path: String = "/admin/reports/report.csv"

  var report: Report.Kind
  var from: String
  var to: String
}

struct JournalFileScreen: Screen {
  static let path: String = "/admin/reports/orders.csv"

  var from: String
  var to: String
  var lines: Bool?
}

extension String {
  /// For a day such as `2030-01-31`.
  func adding(days: Int) -> String {
    TimeZoneID.utc.time(atWallClock: self).map { String($0.adding(seconds: days * 86_400).description.prefix(10)) }
      ?? self
  }
}
