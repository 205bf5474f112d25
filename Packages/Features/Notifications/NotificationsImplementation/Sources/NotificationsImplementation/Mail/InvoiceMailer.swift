import CoreServicesInterface
import InvoicesInterface
import Models
import OrdersInterface

/// Writes to a buyer about a new invoice or correction. Its files are fetched when the letter is sent.
struct InvoiceMailer {
  let mail: MailService

  static func attachments(of id: InvoiceID, from bus: any MessageSender) async throws -> [Attachment] {
    let envelope: Envelope = Envelope(caller: .system)
    return try await [
      Attachment(file: bus.send(GetInvoicePDF(invoiceId: id), envelope), type: GetInvoicePDF.contentType),
      Attachment(file: bus.send(GetInvoiceXML(invoiceId: id), envelope), type: GetInvoiceXML.contentType),
    ]
  }

  func write(_ stored: StoredEvent<InvoiceIssued>, in workflow: any WorkflowContext) async throws {
    let invoice: Invoice = stored.event.invoice
    try await workflow.write { transaction in
      try transaction.lockNotifications()
      let order: Order = try transaction.send(GetOrder(orderId: invoice.orderId))
      guard !order.email.isEmpty else { return }
      var letter: Draft = try mail.compose(in: transaction, language: order.language) { shop in
        OrderLetters(order: order, shopName: shop, link: mail.site.link(to: order.id)).toBuyer(
          "\(invoice.kind == .invoice ? say("Invoice") : say("Invoice correction")) \(invoice.number)",
          .paragraph(
            say("This document is for your order #\(order.number), and is attached as a PDF file and as an e-invoice."))
        )
      }
      letter.invoice = invoice.id
      try mail.add(letter, type: InvoiceIssued.name, cause: stored.id, about: order.id.rawValue, in: transaction)
    }
  }
}
