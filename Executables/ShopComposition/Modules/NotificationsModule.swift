import CoreServicesInterface
import CurlDriver
import Models
import NotificationsImplementation
import NotificationsInterface
import NotificationsUI
import StoreInterface
import UIScreens

/// Webhooks and e-mail.
struct NotificationsModule: ShopModule {
  let contract: Contract = .notifications
  let migrations: Migrations = NotificationsBuilder.migrations
  var samples: [Sample] { NotificationsUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let (drivers, settings): (Drivers, ShopSettings) = (context.drivers, context.settings)
    let builder: NotificationsBuilder = try NotificationsBuilder(
      http: drivers.http, mailTransport: drivers.mail, cryptography: drivers.cryptography, log: drivers.log,
      publicURL: settings.publicURL, allowsPrivateWebhooks: settings.allowsPrivateWebhooks,
      isEvidentlyPrivate: CurlClient.isEvidentlyPrivate, contracts: context.contracts,
      store: context.useCase((any StoreUseCase).self), secrets: drivers.secrets, mailServer: drivers.mailServer)
    _ = try builder.build(on: context.bus)
    try NotificationsUIBuilder().build(on: &context.screens)
  }
}
