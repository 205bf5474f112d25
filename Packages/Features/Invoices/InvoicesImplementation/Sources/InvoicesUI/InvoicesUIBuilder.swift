import InvoicesInterface
import Models
import OrdersInterface
import UIComponents
import UIScreens

/// Routes the pages and downloads of invoices.
public struct InvoicesUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { InvoicesSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (admin, files): (AdminPages, FilePages) = (AdminPages(), FilePages())
    try screens.show(AdminInvoicesScreen.self, admin.list, actions: ["settings": admin.save])
    try screens.fill(AdminOrderScreen.aside, at: 5, admin.card, actions: ["invoice": admin.issue])
    try screens.fill(OrderScreen.aside, at: 5, BuyersCard().show)
    try screens.publish(InvoiceFileScreen.self, files.file)
    try screens.publish(AdminInvoiceFileScreen.self, files.adminFile)
    try screens.publish(ArchiveScreen.self, files.archive)
    screens.addToMenu(say("Invoices"), AdminInvoicesScreen(), at: 16, needs: ListInvoices.self)
  }
}
