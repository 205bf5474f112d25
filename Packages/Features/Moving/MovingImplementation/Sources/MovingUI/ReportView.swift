import CatalogInterface
import Models
import MovingInterface
import UIComponents
import UIMarkup

/// Draws a report: first what was left out or needs a decision, then what came in.
struct ReportView {
  let report: ImportReport
  let forms: Forms

  @HTMLBuilder var html: HTML {
    Element.heading(say("Import report")) {
      Element.button(say("Import a file"), to: AdminImportScreen())
      if report.kind == .products { Element.button(say("See products"), to: AdminProductsScreen()) }
      if report.kind == .orders { Element.button(say("See the orders"), to: PastOrdersScreen()) }
      if report.noteCount > 0 {
        Element.button(say("Download the whole report"), to: ReportFileScreen(importId: report.id))
      }
    }
    Element.stack {
      outcome
      notes(.leftOut, say("Left out"))
      notes(.decision, say("Needs your decision"))
      Element.card(report.dryRun ? say("What would come in") : say("What came in"), counts)
      if !report.changes.isEmpty { Element.card(say("What would change"), changes) }
      notes(.remark, say("Remarks"))
      if report.notes.count < report.noteCount {
        Element.hint(say("These are the first \(report.notes.count) of \(report.noteCount) notes."))
      }
    }
  }

  @HTMLBuilder private var outcome: HTML {
    if report.status == .running {
      progress(say("Importing: \(report.done) of \(report.total)"), report.done, of: report.total)
    } else if report.dryRun {
      Notice.info(say("This was a dry run, so nothing has changed."))
      if let request = report.request {
        Element.inline {
          forms.button("confirm", say("Import it now"), style: "primary")
          if report.kind == .products { Element.button(say("Match the columns"), to: ColumnsScreen(for: request)) }
        }
      }
    } else {
      Notice.success(say("The import is complete."))
      if [.customers, .giftCards].contains(report.kind) {
        Notice.info(say("Nobody has been written to. When you are ready, do that from the page of imports."))
      }
    }
  }

  private var counts: HTML {
    let rows: [[HTML]] = report.counts.filter { $0.of != "collections" }.map {
      ["\(label(of: $0.of))", "\($0.created)", "\($0.updated)", "\($0.unchanged)"]
    }
    let table: HTML = Element.table(
      [say("What"), say("New"), say("Updated"), say("Unchanged")], numbers: [1, 2, 3], rows: rows)
    guard let count = report.counts.first(where: { $0.of == "collections" })?.updated else { return table }
    let text: String = say("Its categories are \(count) collections.", one: "Its category is \(1) collection.")
    return "\(table)\(Element.text(text))"
  }

  @HTMLBuilder private var changes: HTML {
    let rows: [[HTML]] = report.changes.map { ["\($0.subject)", "\(retell($0.field))", "\($0.old)", "\($0.new)"] }
    Element.table([say("Product"), say("Value"), say("Now"), say("After the import")], rows: rows)
    if rows.count == 500 { Element.hint(say("These are the first \(rows.count).")) }
  }

  private func notes(_ kind: ImportNote.Kind, _ title: String) -> HTML? {
    let lines: [HTML] = report.notes.filter { $0.kind == kind }.map { note in
      let place: String = [say("Row") + " \(note.row)", note.column].compactMap(\.self).joined(separator: ", ")
      return Element.tag("p", "wrapping") { "\(Element.strong(place)) \(retell(note.detail))" }
    }
    return lines.isEmpty ? nil : Element.card(title) { lines }
  }
}
