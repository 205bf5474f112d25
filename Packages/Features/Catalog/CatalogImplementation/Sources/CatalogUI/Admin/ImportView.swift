import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws the import form, and what came of a file.
enum ImportView {
  @HTMLBuilder static func form(_ forms: Forms, currencies: [Currency]) -> HTML {
    let introduction = [
      say("Choose the product CSV that Shopify or WooCommerce exports."),
      say("The whole file is checked before anything changes, and products that you have already are updated."),
    ]
    Element.heading(say("Import products"))
    Element.card {
      forms("import", hasFile: true) { form in
        Element.text(introduction.joined(separator: " "))
        Element.row {
          form.input("file", say("CSV file"), type: "file", attributes: #"required accept=".csv,text/csv""#)
          form.select("currency", say("Currency of its prices"), options: currencies.map { ($0.rawValue, $0.rawValue) })
        }
        form.checkbox("dryRun", say("Dry run: only report what would change"))
        form.checkbox("stock", say("Also set the stock of variants that are already here"))
        form.button(say("Import"))
      }
    }
  }

  @HTMLBuilder static func refusal(_ errors: [Problem.FieldError]) -> HTML {
    let rows: [[HTML]] = errors.map { ["\(retell($0.field).sentenceCased)", wrapping($0.detail)] }
    Element.heading(say("Import products")) { Element.button(say("Choose a file again"), to: AdminImportScreen()) }
    Notice.error(say("Nothing was imported. Correct these in the file, and send it again."))
    Element.table([say("Where"), say("What is wrong")], rows: rows)
  }

  @HTMLBuilder static func report(_ report: CatalogImport) -> HTML {
    let isDry = report.dryRun
    Element.heading(say("Import report")) {
      Element.button(say("Import a file"), to: AdminImportScreen())
      Element.button(say("See products"), to: AdminProductsScreen())
    }
    outcome(of: report)
    Element.box("grid") {
      figure(isDry ? say("Products to be created") : say("Products created"), report.products.created)
      figure(isDry ? say("Products to be updated") : say("Products updated"), report.products.updated)
      figure(isDry ? say("Variants to be created") : say("Variants created"), report.variants.created)
      figure(isDry ? say("Variants to be updated") : say("Variants updated"), report.variants.updated)
    }
    if let changes = report.changes, !changes.isEmpty {
      let rows: [[HTML]] = changes.map { ["\($0.subject)", "\(retell($0.field))", "\($0.old)", "\($0.new)"] }
      "<h2>\(say("What would change"))</h2>"
      Element.table([say("Product"), say("Value"), say("Now"), say("After the import")], rows: rows)
      if rows.count == 500 { Element.hint(say("These are the first \(rows.count).")) }
    }
    if report.warningCount > 0 { warnings(of: report) }
  }

  @HTMLBuilder private static func outcome(of report: CatalogImport) -> HTML {
    let (done, total) = (report.progress.done, report.progress.total)
    if report.status == .running {
      #"<noscript data-waiting><meta http-equiv="refresh" content="2"></noscript>"#
      Element.tag("label") {
        say(html: "\(done) of \(total) products")
        #" <progress value="\#(done)" max="\#(total)"></progress>"#
      }
    } else if report.dryRun {
      Notice.info(say("This was a dry run, so nothing has changed. Send the file again without that box to import it."))
    } else {
      Notice.success(say("The import is complete, with prices in \(report.currency)."))
    }
  }

  @HTMLBuilder private static func warnings(of report: CatalogImport) -> HTML {
    let rows: [[HTML]] = report.warnings.map { ["\($0.row)", "\($0.column)", wrapping($0.detail)] }
    "<h2>\(say("Warnings (\(report.warningCount))"))</h2>"
    Element.table([say("Row"), say("Column"), say("Warning")], rows: rows)
    if rows.count < report.warningCount { Element.hint(say("These are the first \(rows.count).")) }
  }

  private static func figure(_ label: String, _ count: Int) -> HTML {
    Element.box("card") {
      Element.hint(label)
      Element.text(String(count), style: "figure")
    }
  }

  private static func wrapping(_ text: String) -> HTML { Element.text(retell(text), style: "wrapping") }
}
