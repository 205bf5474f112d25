import CatalogInterface
import Models
import MovingInterface

/// An import's report: what was left out or needs a decision, then what came in.
enum ImportView {
  static func lines(of report: CatalogImport) -> [Line] {
    var outcome: [Line] = [("product", report.products), ("variant", report.variants)].map { noun, counts in
      Line("\(counted(counts.created &+ counts.updated, noun)): \(counts.created) new, \(counts.updated) updated")
    }
    if let count = report.collections { outcome.append(Line("\(counted(count, "collection")) from categories")) }
    outcome.append(Line("Prices are in \(report.currency)."))
    outcome += (report.changes ?? []).map { Line("\($0.subject), \($0.field): ", .dim) + Line("\($0.old) → \($0.new)") }
    let common: ImportReport = ImportReport(
      id: report.id.rawValue, kind: .products, status: ImportReport.Status(rawValue: report.status.rawValue),
      createdAt: report.createdAt,
      dryRun: report.dryRun, done: report.progress.done, total: report.progress.total,
      notes: report.warnings.map {
        ImportNote(kind: $0.kind ?? .remark, row: $0.row, column: $0.column, detail: $0.detail)
      },
      noteCount: report.warningCount)
    return lines(of: common, outcome: outcome)
  }

  static func lines(of report: ImportReport) -> [Line] {
    lines(
      of: report,
      outcome: report.counts.map {
        Line("\($0.of): \($0.created) new, \($0.updated) updated, \($0.unchanged) unchanged")
      })
  }

  private static func lines(of report: ImportReport, outcome: [Line]) -> [Line] {
    func notes(_ kind: ImportNote.Kind, _ title: String) -> [Line] {
      let lines: [Line] = report.notes.filter { $0.kind == kind }.map {
        Line("row \($0.row)\($0.column.map { ", \($0)" } ?? ""): ", .dim) + Line($0.detail)
      }
      return lines.isEmpty ? [] : [Line(title, .warning)] + lines
    }
    let heading: Line =
      report.status == .completed
      ? Line(report.dryRun ? "Dry run: nothing was changed" : "Import completed", .bold)
      : Line("Import \(report.status): \(report.done) of \(report.total) \(report.kind)", .bold)
    let rest: [Line] =
      report.noteCount > report.notes.count
      ? [Line("and \(report.noteCount - report.notes.count) more; --report FILE writes them all", .dim)] : []
    let parts: [[Line]] = [
      notes(.leftOut, "Left out:"), notes(.decision, "Needs a decision:"), outcome, notes(.remark, "Remarks:") + rest,
    ]
    return [heading + Line("  \(report.id)", .dim)]
      + Array(parts.filter { !$0.isEmpty }.joined(separator: [Line()])).indented
  }

  private static func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
}
