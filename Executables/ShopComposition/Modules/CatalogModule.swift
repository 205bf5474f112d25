import CatalogImplementation
import CatalogInterface
import CatalogUI
import CoreServicesInterface
import Models
import UIScreens

/// Products, pictures, search, import and export.
struct CatalogModule: ShopModule {
  let contract: Contract = .catalog
  let migrations: Migrations = CatalogBuilder.migrations
  var samples: [Sample] { CatalogUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: CatalogBuilder = CatalogBuilder(
      cryptography: context.drivers.cryptography, resizer: context.drivers.pictures, http: context.drivers.http,
      allowsPrivateAddresses: context.settings.allowsPrivateWebhooks, publicURL: context.settings.publicURL)
    try context.offer(builder.build(on: context.bus).useCase)
    try CatalogUIBuilder().build(on: &context.screens)
  }
}
