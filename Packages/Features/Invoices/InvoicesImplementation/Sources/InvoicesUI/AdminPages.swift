import InvoicesInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// The admin's list of documents and their settings, and the card on an order.
struct AdminPages {
  func list(_ screen: AdminInvoicesScreen, _ visit: Visit) async throws -> ScreenReply {
    let view: AdminView = try await AdminView(
      forms: visit.forms, settings: visit.may(UpdateInvoiceSettings.self) ? visit.send(GetInvoiceSettings()) : nil)
    let today: String = String(RenderContext.current.zone.wallClock(at: visit.now).prefix(10))
    return .page(
      title: say("Invoices"), view.list(try await visit.send(ListInvoices(cursor: screen.cursor)), today: today))
  }

  func save(_ screen: AdminInvoicesScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateInvoiceSettings.self)
    return visit.done(say("The settings for invoices are saved."), show: screen)
  }

  func card(_ order: Order, _ visit: Visit) async throws -> HTML? {
    let invoices: [Invoice] = try await visit.send(ListInvoices(orderId: order.id, limit: Limits.pageSize)).items
    let isOn: Bool = (try? await visit.send(GetInvoiceSettings()).enabled) ?? !invoices.isEmpty
    let mayIssue: Bool = isOn && visit.may(IssueInvoice.self) && order.status != .canceled
    return invoices.isEmpty && !mayIssue
      ? nil : AdminView(forms: visit.forms).card(invoices.reversed(), mayIssue: mayIssue)
  }

  func issue(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let invoice: Invoice = try await visit.submit(
      IssueInvoice.self, fixed: ["orderId": .string(screen.orderId.rawValue)])
    return visit.done(say("Invoice \(invoice.number) is issued, and mailed to the buyer."), show: screen)
  }
}
