import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws the import form, and what came of a file.
enum ImportView {
  static func form(_ forms: Forms, currencies: [Currency]) -> HTML {
    let form = forms("import", hasFile: true) { form in
      """
      <p>Choose the product CSV that Shopify or WooCommerce exports. The whole file is checked before anything changes, \
      and products that you have already are updated.</p>
      <div class="row">\(form.input("file", "CSV file", type: "file", attributes: #"required accept=".csv,text/csv""#))
      \(form.select("currency", "Currency of its prices", options: currencies.map { ($0.rawValue, $0.rawValue) }))</div>
      \(form.checkbox("dryRun", "Dry run: only report what would change"))
      \(form.checkbox("stock", "Also set the stock of variants that are already here"))\(form.button("Import"))
      """
    }
    return "\(Element.heading("Import products"))\(Element.card(nil, form))"
  }

  static func refusal(_ errors: [Problem.FieldError]) -> HTML {
    let rows: [[HTML]] = errors.map { ["\($0.field.sentenceCased)", wrapping($0.detail)] }
    return """
      \(Element.heading("Import products", beside: Element.button("Choose a file again", to: AdminImportScreen())))
      \(Notice.error("Nothing was imported. Correct these in the file, and send it again."))
      \(Element.table(["Where", "What is wrong"], rows: rows))
      """
  }

  static func report(_ report: CatalogImport) -> HTML {
    let isRunning = report.status == .running
    let progress = report.progress
    let running: HTML = """
      <meta http-equiv="refresh" content="2"><label>\(progress.done) of \(progress.total) products
      <progress value="\(progress.done)" max="\(progress.total)"></progress></label>
      """
    let outcome =
      report.dryRun
      ? Notice.info("This was a dry run, so nothing has changed. Send the file again without that box to import it.")
      : Notice.success("The import is complete, with prices in \(report.currency).")
    let counts = [
      ("Products", "created", report.products.created), ("Products", "updated", report.products.updated),
      ("Variants", "created", report.variants.created), ("Variants", "updated", report.variants.updated),
    ]
    let figures: [HTML] = counts.map { things, change, count in
      #"<div class="card"><p class="hint">\#(things) \#(if: report.dryRun, "to be ")\#(change)</p><p class="figure">\#(count)</p></div>"#
    }
    let links: HTML =
      "\(Element.button("Import a file", to: AdminImportScreen()))\(Element.button("See products", to: AdminProductsScreen()))"
    return """
      \(Element.heading("Import report", beside: links))\(isRunning ? running : outcome)
      <div class="grid">\(figures)</div>\(if: report.warningCount > 0, warnings(of: report))
      """
  }

  private static func warnings(of report: CatalogImport) -> HTML {
    let rows: [[HTML]] = report.warnings.map { ["\($0.row)", "\($0.column)", wrapping($0.detail)] }
    return """
      <h2>Warnings (\(report.warningCount))</h2>\(Element.table(["Row", "Column", "Warning"], rows: rows))
      \(if: rows.count < report.warningCount, #"<p class="hint">These are the first \#(rows.count).</p>"#)
      """
  }

  private static func wrapping(_ text: String) -> HTML { #"<p class="wrapping">\#(text)</p>"# }
}
