import InvoicesInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// An order's documents, on its buyer's page.
struct BuyersCard {
  func show(_ order: Order, _ visit: Visit) async throws -> HTML? {
    let invoices: [Invoice] = try await visit.send(ListOrderInvoices(orderId: order.id)).items
    return invoices.isEmpty ? nil : Self.html(invoices)
  }

  static func html(_ invoices: [Invoice]) -> HTML {
    Element.card(say("Invoices")) {
      for invoice in invoices {
        Element.inline {
          Element.link(invoice.title, to: InvoiceFileScreen(orderId: invoice.orderId, invoiceId: invoice.id))
          Element.link(
            say("E-invoice (XML)"), to: InvoiceFileScreen(orderId: invoice.orderId, invoiceId: invoice.id, xml: true))
        }
      }
    }
  }
}

extension Invoice {
  var title: String { "\(kind == .invoice ? say("Invoice") : say("Invoice correction")) \(number)" }
}
