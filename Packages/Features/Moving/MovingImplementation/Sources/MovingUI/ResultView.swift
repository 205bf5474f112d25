import CatalogInterface
import Models
import MovingInterface
import UIComponents
import UIMarkup

/// Draws what came of the files that were sent together.
struct ResultView {
  /// One file, which was started or refused.
  struct Result {
    let file: ImportFile
    let request: StartImport
    var report: ImportReport?
    var errors: [Problem.FieldError] = []

    var needsColumns: Bool { !file.columns.isEmpty && errors.first?.detail.contains("--columns") == true }
    var hasBadRows: Bool { errors.contains { $0.field.hasPrefix("row ") } }
  }

  let forms: Forms

  @HTMLBuilder func html(_ results: [Result]) -> HTML {
    let skippable: [Result] = results.filter { $0.hasBadRows && $0.request.skipBadRows != true }
    Element.heading(say("Import")) { Element.button(say("Choose a file again"), to: AdminImportScreen()) }
    Element.stack {
      for result in results { Element.card(label(of: result.file.kind.rawValue), content(of: result)) }
      if let request = skippable.first?.request { Element.card(nil, skipping(skippable.map(\.file), request)) }
    }
  }

  @HTMLBuilder private func content(of result: Result) -> HTML {
    if let report = result.report {
      Element.inline {
        Element.badge(report.dryRun ? say("Dry run") : say("Accepted"), report.dryRun ? .neutral : .good)
        Element.text(say("To import: \(report.total). Notes so far: \(report.noteCount)."))
        Element.button(say("See the report"), to: report.screen)
      }
    } else if result.needsColumns {
      Element.inline { Element.button(say("Match the columns"), to: ColumnsScreen(for: result.request)) }
    } else {
      Notice.error(say("Nothing was imported. Correct these in the file, and send it again."))
      Element.table(
        [say("Where"), say("What is wrong")],
        rows: result.errors.map { ["\(retell($0.field).sentenceCased)", wrapping($0.detail)] })
    }
  }

  private func skipping(_ files: [ImportFile], _ request: StartImport) -> HTML {
    forms("again") { form in
      for (index, file) in files.enumerated() { form.hidden("files.\(index)", file.id) }
      for field in (try? JSON(encoding: request))?.members ?? [] where field.key != "fileId" {
        form.hidden(field.key, field.value.string ?? field.value.description)
      }
      form.hidden("skipBadRows", "true")
      Element.text(say("Or import the good rows now. The report will list each row that was left out."))
      form.button(say("Import the good rows"), style: "secondary")
    }
  }
}
