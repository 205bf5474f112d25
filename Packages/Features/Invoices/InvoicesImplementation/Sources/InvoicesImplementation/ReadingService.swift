import CoreServicesInterface
import InvoicesInterface
import Models
import OrdersInterface

/// Lists documents, and gives their files.
struct ReadingService {
  let printer: (any PDFPrinter)?

  func list(_ request: ListInvoices, in transaction: any Transaction) throws -> Page<Invoice> {
    try InvoiceTable(transaction).page(request)
  }

  func listOfOrder(_ request: ListOrderInvoices, in transaction: any Transaction) throws -> Page<Invoice> {
    try requireReach(of: request.orderId, in: transaction)
    return Page(items: try InvoiceTable(transaction).records(of: request.orderId).map(\.invoice))
  }

  func xml(_ request: GetInvoiceXML, in transaction: any Transaction) throws -> Download {
    try xml(of: request.invoiceId, order: nil, in: transaction)
  }

  func xmlOfOrder(_ request: GetOrderInvoiceXML, in transaction: any Transaction) throws -> Download {
    try xml(of: request.invoiceId, order: request.orderId, in: transaction)
  }

  func pdf(_ request: GetInvoicePDF, in workflow: any WorkflowContext) async throws -> Download {
    try await pdf(of: request.invoiceId, order: nil, in: workflow)
  }

  func pdfOfOrder(_ request: GetOrderInvoicePDF, in workflow: any WorkflowContext) async throws -> Download {
    try await pdf(of: request.invoiceId, order: request.orderId, in: workflow)
  }

  func export(_ request: ExportCustomerInvoices, in transaction: any Transaction) throws -> [Document] {
    try InvoiceTable(transaction).ids(of: request).map { id in
      let files = try InvoiceTable(transaction).files(of: id)
      var document: Document = try Document(showing: files.invoice)
      document.json["xml"] = .string(files.xml)
      return document
    }
  }

  private func requireReach(of order: OrderID?, in transaction: any Transaction) throws {
    if let order { _ = try transaction.send(GetOrder(orderId: order)) }
  }

  private func xml(of id: InvoiceID, order: OrderID?, in transaction: any Transaction) throws -> Download {
    try requireReach(of: order, in: transaction)
    let files = try InvoiceTable(transaction).files(of: id, order: order)
    return Download(name: "\(files.invoice.number).xml", bytes: Array(files.xml.utf8))
  }

  /// No transaction is open while it is printed.
  private func pdf(of id: InvoiceID, order: OrderID?, in workflow: any WorkflowContext) async throws -> Download {
    let files = try await workflow.read { transaction in
      try requireReach(of: order, in: transaction)
      return try InvoiceTable(transaction).files(of: id, order: order)
    }
    guard let printer else { throw Problem.unsupported("Printing") }
    return Download(
      name: "\(files.invoice.number).pdf", bytes: try await printer.pdf(of: files.pages, dated: files.invoice.issuedAt))
  }
}
