import AuthInterface
import CoreServicesInterface
import Models
import MovingInterface

/// Puts imports, exports and the earlier shop's history on the bus.
public struct MovingBuilder {
  /// Moving's tables.
  public static let migrations: Migrations = .moving

  private let cryptography: any Cryptography

  public init(cryptography: any Cryptography) { self.cryptography = cryptography }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<Void> {
    let keys: SourceKeys = SourceKeys(cryptography: cryptography)
    let (files, reports): (FileService, ReportService) = (FileService(), ReportService())
    let imports: ImportService = ImportService(keys: keys, bus: bus.sender)
    let (past, invitations): (PastService, InvitationService) = (PastService(keys: keys), InvitationService())
    return try Feature(
      useCase: (),
      subscriptions: [
        bus.handle(UploadImportFile.self, files.upload),
        bus.handle(GetImportFile.self, files.get),
        bus.handle(StartImport.self, imports.start),
        bus.handle(ContinueImports.self, imports.advance),
        bus.handle(GetImportReport.self, reports.get),
        bus.handle(ListImportReports.self, reports.list),
        bus.handle(ExportImportReport.self, reports.export),
        bus.handle(PruneImports.self) { try $0.run(in: $1) },
        bus.handle(ExportSheet.self, ExportService(keys: keys).export),
        bus.handle(GetInvitations.self, invitations.get),
        bus.handle(SendInvitations.self, invitations.start),
        bus.handle(ContinueInvitations.self, invitations.advance),
        bus.handle(GetPastCustomer.self, past.customer),
        bus.handle(ListPastOrders.self, past.list),
        bus.handle(GetPastOrder.self, past.get),
        bus.handle(ListOwnPastOrders.self, past.listOwn),
        bus.handle(ExportCustomerPast.self, past.export),
        bus.subscribe(to: CustomerErased.self, past.erase),
      ])
  }
}
