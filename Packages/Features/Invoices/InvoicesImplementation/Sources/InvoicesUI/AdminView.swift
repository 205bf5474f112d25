import InvoicesInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws documents for the admin.
struct AdminView {
  let forms: Forms
  var settings: InvoiceSettings?

  @HTMLBuilder func list(_ page: Page<Invoice>, today: String) -> HTML {
    Element.heading(say("Invoices"))
    if page.items.isEmpty {
      Element.empty(say("No invoices yet"), say("Once they are switched on, each order gets one when it is paid."))
    } else {
      Filter.form(for: ArchiveScreen(from: "", to: ""), style: "inline") {
        Element.box { Filter.day("from", say("First day"), value: today.prefix(8) + "01") }
        Element.box { Filter.day("to", say("Last day"), value: today) }
        Filter.button(say("Download them all"))
      }
      let headers: [String] = [say("Invoice"), say("Order"), say("Day"), say("Total"), say("Tax"), say("File")]
      Element.table(headers, numbers: [3, 4], rows: page.items.map(row))
      Element.more(page.nextCursor.map { AdminInvoicesScreen(cursor: $0) })
    }
    settings.map { Element.card(say("Settings"), form(for: $0)) }
  }

  func card(_ invoices: [Invoice], mayIssue: Bool) -> HTML {
    let replacement: HTML = forms("invoice", id: "again") { form in
      form.hidden("replace", "true")
      Element.hint(say("This cancels the invoice, and issues one with the order's details as they are now."))
      form.button(say("Replace the invoice"), style: "secondary")
    }
    return Element.card(say("Invoices")) {
      for invoice in invoices { Element.inline { [pdf(of: invoice), xml(of: invoice)] } }
      if mayIssue, invoices.isEmpty { forms.button("invoice", say("Issue the invoice now")) }
      if mayIssue, !invoices.isEmpty {
        forms.folded("invoice", id: "again", under: say(html: "Is the address wrong?"), replacement)
      }
    }
  }

  private func row(_ invoice: Invoice) -> [HTML] {
    let amounts: [HTML] = [invoice.total, invoice.tax].map { "\(invoice.currency.format(Money($0)))" }
    let order: HTML = Element.link("#\(invoice.orderNumber)", to: AdminOrderScreen(orderId: invoice.orderId))
    return [pdf(of: invoice), order, "\(invoice.issuedAt.shownDay)"] + amounts + [xml(of: invoice)]
  }

  private func pdf(of invoice: Invoice) -> HTML {
    invoice.isForgotten
      ? "\(invoice.title)" : Element.link(invoice.title, to: AdminInvoiceFileScreen(invoiceId: invoice.id))
  }

  private func xml(of invoice: Invoice) -> HTML {
    invoice.isForgotten
      ? "" : Element.link(say("E-invoice (XML)"), to: AdminInvoiceFileScreen(invoiceId: invoice.id, xml: true))
  }

  private func form(for settings: InvoiceSettings) -> HTML {
    let (seller, place): (Seller?, Seller.Place?) = (settings.seller, settings.seller?.address)
    return forms("settings") { form in
      form.checkbox("enabled", say("Issue an invoice when an order is paid"), isOn: settings.enabled)
      Element.row {
        form.input("seller.name", say("Legal name"), value: seller?.name, attributes: "required")
        form.input("seller.email", say("E-mail"), value: seller?.email, type: "email")
      }
      form.input("seller.address.line1", say("Street and number"), value: place?.line1, attributes: "required")
      Element.row {
        form.input("seller.address.postcode", say("Postcode"), value: place?.postcode)
        form.input("seller.address.city", say("City"), value: place?.city, attributes: "required")
        form.input("seller.address.region", say("State or region"), value: place?.region)
        form.select(
          "seller.address.country", say("Country"), options: [("", "")] + Country.options,
          value: place?.country.rawValue)
      }
      Element.row {
        form.input("seller.vatId", say("VAT ID"), value: seller?.vatId)
        form.input(
          "seller.taxNumber", say("Tax number"), value: seller?.taxNumber, hint: say("One of the two is enough."))
      }
      Element.row {
        form.input("prefix", say("Numbers start with"), value: settings.prefix, hint: say("Such as RE-."))
        form.number("firstNumber", say("First number"), value: settings.firstNumber)
        form.number("retentionYears", say("Years to keep an erased buyer's invoices"), value: settings.retentionYears)
      }
      form.textArea(
        "footer", say("At the foot of each"), value: settings.footer, rows: 3,
        hint: say("Such as your bank account, and your entry in the register."))
      form.input("untaxedNote", say("If you charge no VAT, why"), value: settings.untaxedNote)
      form.button(say("Save"))
    }
  }
}
