import CoreServicesInterface
import InvoicesImplementation
import InvoicesInterface
import InvoicesUI
import Models
import StoreInterface
import UIScreens

/// Numbered invoices and their corrections.
struct InvoicesModule: ShopModule {
  let contract: Contract = .invoices
  let migrations: Migrations = InvoicesBuilder.migrations
  var samples: [Sample] { InvoicesUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    _ = try InvoicesBuilder(store: context.useCase(), printer: context.drivers.printer).build(on: context.bus)
    try InvoicesUIBuilder().build(on: &context.screens)
  }
}
