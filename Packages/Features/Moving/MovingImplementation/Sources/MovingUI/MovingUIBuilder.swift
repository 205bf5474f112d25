import AuthInterface
import CatalogInterface
import Models
import OrdersInterface
import StoreInterface
import UIScreens

/// Routes the pages of imports, exports and past orders.
public struct MovingUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { MovingSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (imports, past): (ImportPages, PastPages) = (ImportPages(), PastPages())
    try screens.show(
      AdminImportScreen.self, imports.home,
      actions: [
        "import": imports.upload, "again": imports.startAgain, "pictures": imports.copyPictures,
        "invite": imports.invite,
      ])
    try screens.show(ColumnsScreen.self, imports.columns, actions: ["match": imports.match])
    try screens.show(AdminImportReportScreen.self, imports.report, actions: ["confirm": imports.confirm])
    try screens.publish(ReportFileScreen.self, imports.reportFile)
    try screens.publish(SheetFileScreen.self, imports.sheet)
    screens.addToMenu(say("Import"), AdminImportScreen(), at: 25, needs: ImportCatalog.self)
    try screens.show(PastOrdersScreen.self, past.list)
    try screens.show(PastOrderScreen.self, past.order)
    try screens.fill(AdminSearchScreen.results, at: 15, past.found)
    try screens.fill(AdminOrdersScreen.older, at: 10, past.found)
    try screens.fill(AdminCustomerScreen.cards, at: 15) { try await past.found($0.email, $1) }
    try screens.fill(AdminCustomerScreen.cards, at: 60, past.customer)
    try screens.fill(OrderHistoryScreen.older, at: 10) { try await past.own($1) }
  }
}
