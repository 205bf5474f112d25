import InvoicesInterface
import Models
import UIComponents
import UIScreens

/// The states of Invoices' page and card.
enum InvoicesSamples {
  static var all: [Sample] {
    let invoices: [Invoice] = [(Invoice.Kind.invoice, 2380), (.correction, -1190)].enumerated().map { index, paper in
      Invoice(
        id: InvoiceID(rawValue: "inv_\(index)"), number: "RE-\(index + 1)", kind: paper.0, orderId: "ord_1",
        orderNumber: 1001,
        issuedAt: Timestamp(milliseconds: 1_893_456_000_000), currency: "EUR", total: paper.1, tax: paper.1 * 19 / 119,
        isForgotten: false)
    }
    let view: AdminView = AdminView(forms: Forms())
    return [
      Sample("Admin: invoices", isAdmin: true, view.list(Page(items: invoices.reversed()), today: "2030-01-01")),
      Sample("Card: a buyer's invoices", BuyersCard.html(invoices)),
    ]
  }
}
