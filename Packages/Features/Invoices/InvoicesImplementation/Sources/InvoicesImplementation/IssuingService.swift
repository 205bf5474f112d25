import CoreServicesInterface
import InvoicesInterface
import Models
import OrdersInterface
import StoreInterface

/// Keeps an order's documents equal to its journal. An event only says which order to look at, so repeats do no harm.
struct IssuingService {
  private static let alertKind: String = "invoice"

  let store: any StoreUseCase

  /// Whether the event can be dropped, in the order's own transaction.
  func isOfNoConcern<E: OrderEvent>(_ stored: StoredEvent<E>, in transaction: any Transaction) throws -> Bool {
    let settings: InvoiceSettings = try SettingsService.settings(in: transaction)
    return settings.seller == nil || (stored.event is OrderPlaced && stored.event.order.paymentWay != .invoice)
  }

  /// Throwing has the bus bring the event again.
  func follow<E: OrderEvent>(_ stored: StoredEvent<E>, in workflow: any WorkflowContext) async throws {
    let order: Order = stored.event.order
    do {
      try await workflow.write { transaction in
        var issuer: Issuer = try Issuer(order.id, store: store, in: transaction)
        if stored.event is OrderPaid || (stored.event is OrderPlaced && order.paymentWay == .invoice),
          issuer.settings.enabled, issuer.standing == nil
        {
          // As it was when it was paid. What has happened since gets corrections.
          try issuer.issueInvoice(for: order, covering: ["sale"] + (order.edits ?? []).map(\.id.rawValue))
        }
        try issuer.issueCorrections()
        try transaction.clearAlert(kind: Self.alertKind, subject: order.id.rawValue)
      }
    } catch {
      let alert: Alert = Alert(
        kind: Self.alertKind, subject: order.id.rawValue,
        summary: say("The invoice of order #\(order.number) could not be made."),
        advice: say("It is tried again. If this stays, the daemon's log has the cause."),
        link: AdminOrderScreen(orderId: order.id).url)
      try? await workflow.write { try $0.raise(alert) }
      throw error
    }
  }

  func issue(_ request: IssueInvoice, in transaction: any Transaction) throws -> Invoice {
    var issuer: Issuer = try Issuer(request.orderId, store: store, in: transaction)
    if let standing = issuer.standing, request.replace != true { return standing.invoice }
    guard issuer.settings.enabled else { throw Problem(.invalidState, say("Invoices are switched off.")) }
    guard issuer.order.status != .canceled, !issuer.isErased else {
      throw Problem(.invalidState, say("An order that is cancelled, or whose buyer is erased, gets no new invoice."))
    }
    try issuer.cancelStanding()
    return try issuer.issueInvoice(for: issuer.order, covering: nil)
  }

  func noteErasure(_ event: OrderAnonymized, in transaction: any Transaction) throws {
    guard try SettingsService.settings(in: transaction).seller != nil else { return }
    try InvoiceTable(locking: transaction).noteErasure(of: event.orderId)
  }
}
