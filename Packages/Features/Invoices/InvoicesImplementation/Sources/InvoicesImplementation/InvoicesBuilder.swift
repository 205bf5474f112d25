import CoreServicesInterface
import InvoicesInterface
import Models
import OrdersInterface
import StoreInterface

/// Puts invoices on the bus.
public struct InvoicesBuilder {
  /// Invoices' tables.
  public static let migrations: Migrations = .invoices

  private let settings: SettingsService
  private let issuing: IssuingService
  private let reading: ReadingService

  /// Without a `printer`, invoices cannot be switched on.
  public init(store: any StoreUseCase, printer: (any PDFPrinter)?) {
    (settings, issuing, reading) = (
      SettingsService(printer: printer), IssuingService(store: store), ReadingService(printer: printer)
    )
  }

  /// Registers one handler for each message, and follows each event that changes what an order is worth.
  public func build(on bus: any MessageBus) throws -> Feature<Void> {
    try Feature(
      useCase: (),
      subscriptions: [
        bus.handle(GetInvoiceSettings.self, settings.get),
        bus.handle(UpdateInvoiceSettings.self, settings.update),
        bus.handle(IssueInvoice.self, issuing.issue),
        bus.handle(ListInvoices.self, reading.list),
        bus.handle(ListOrderInvoices.self, reading.listOfOrder),
        bus.handle(GetInvoiceXML.self, reading.xml),
        bus.handle(GetOrderInvoiceXML.self, reading.xmlOfOrder),
        bus.register(GetInvoicePDF.self, .stepwise(reading.pdf)),
        bus.register(GetOrderInvoicePDF.self, .stepwise(reading.pdfOfOrder)),
        bus.handle(ExportCustomerInvoices.self, reading.export),
        bus.handle(AuditInvoices.self, InvoicesAudit().run),
        bus.handle(ForgetInvoices.self) { try $0.run(in: $1) },
        bus.subscribe(to: OrderAnonymized.self, issuing.noteErasure),
        follow(OrderPlaced.self, on: bus), follow(OrderPaid.self, on: bus), follow(OrderEdited.self, on: bus),
        follow(OrderRefunded.self, on: bus),
        follow(OrderRefundFailed.self, on: bus), follow(OrderCanceled.self, on: bus),
      ])
  }

  private func follow<E: OrderEvent>(_ type: E.Type, on bus: any MessageBus) throws -> Subscription {
    try bus.subscribe(
      to: type, durablyAs: "invoices.\(E.name)", atOnce: issuing.isOfNoConcern, otherwise: issuing.follow)
  }
}
