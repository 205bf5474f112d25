import Models
import MovingInterface
import UIComponents
import UIMarkup
import UIScreens

/// The states of Moving's pages.
enum MovingSamples {
  static var all: [Sample] {
    let file: ImportFile = ImportFile(
      id: "file_1", kind: .products,
      columns: [.init(name: "Item", samples: ["Mug", "Cap"]), .init(name: "Retail price", samples: ["9.50", "14"])])
    let refusal: ResultView.Result = ResultView.Result(
      file: file, request: StartImport(fileId: file.id),
      errors: [.init(field: #"row 3, column "Price""#, detail: "is not an amount")])
    let home: HomeView = HomeView(
      forms: Forms(), currencies: ["USD", "EUR"], recent: [report(.completed)],
      invitations: Invitations(customers: 120, giftCards: 3, sending: 0))
    let pages: KeyValuePairs<String, HTML> = [
      "import: form": home.html, "import: columns": ColumnsView.html(file, Forms()),
      "import: running": ReportView(report: report(.running), forms: Forms()).html,
      "import: complete": ReportView(report: report(.completed), forms: Forms()).html,
      "import: dry run": ReportView(report: report(.completed, dryRun: true), forms: Forms()).html,
      "import: refused": ResultView(forms: Forms()).html([refusal]), "past order": PastView.page(order),
    ]
    return pages.map { Sample("Admin \($0)", isAdmin: true, $1) } + [
      Sample("Card: earlier orders", OwnPastView.html([order]))
    ]
  }

  private static let order: PastOrder = PastOrder(
    id: "past_1", name: "#1001", placedAt: Timestamp(milliseconds: 1_714_557_600_000), currency: "USD",
    totals: Totals(subtotal: 1900, discount: 0, shipping: 500, tax: 0, total: 2400),
    lines: [PastOrder.Line(title: "Mug", sku: "MUG", quantity: 2, unitPrice: 950)], paymentStatus: "paid",
    fulfillmentStatus: "fulfilled",
    email: "buyer@example.com")

  private static func report(_ status: ImportReport.Status, dryRun: Bool = false) -> ImportReport {
    ImportReport(
      id: "imp_1", kind: .products, status: status, createdAt: Timestamp(milliseconds: 0),
      request: StartImport(fileId: "file_1"),
      dryRun: dryRun, done: 120, total: status == .running ? 300 : 120,
      notes: [
        ImportNote(kind: .leftOut, row: 20, detail: "has no variation or price, so the product was left out"),
        ImportNote(kind: .remark, row: 1, column: "Cost per item", detail: "is not imported"),
      ], noteCount: 2,
      counts: [.init(of: "products", created: 112, updated: 8), .init(of: "variants", created: 340, updated: 21)])
  }
}
