import CatalogInterface

/// An import's report.
enum ImportView {
  static func lines(of report: CatalogImport) -> [Line] {
    let heading =
      report.status == .completed
      ? Line(report.dryRun ? "Dry run: nothing was changed" : "Import completed", .bold)
      : Line("Import \(report.status): \(report.progress.done) of \(report.progress.total) products", .bold)
    var body = [
      summary(report.products, "product"), summary(report.variants, "variant"),
      Line("Prices are in \(report.currency)."),
    ]
    body += (report.changes ?? []).map { Line("\($0.subject), \($0.field): ", .dim) + Line("\($0.old) → \($0.new)") }
    if report.warningCount > 0 { body += [Line(), Line(counted(report.warningCount, "warning") + ":", .warning)] }
    body += report.warnings.map { Line("row \($0.row)\($0.column.map { ", \($0)" } ?? ""): ", .dim) + Line($0.detail) }
    if report.warningCount > report.warnings.count {
      body.append(Line("and \(report.warningCount - report.warnings.count) more", .dim))
    }
    return [heading + Line("  \(report.id)", .dim)] + body.indented
  }

  private static func summary(_ counts: CatalogImport.Counts, _ noun: String) -> Line {
    Line("\(counted(counts.created &+ counts.updated, noun)): \(counts.created) new, \(counts.updated) updated")
  }

  private static func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
}
