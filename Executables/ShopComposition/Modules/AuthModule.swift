import AuthImplementation
import AuthInterface
import AuthUI
import CoreServicesInterface
import Models
import OneTimeCodeDriver
import UIScreens

/// Customers, sessions and admin keys.
struct AuthModule: ShopModule {
  let contract: Contract = .auth
  let migrations: Migrations = AuthBuilder.migrations
  var samples: [Sample] { AuthUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: AuthBuilder = AuthBuilder(
      operatorKey: context.settings.adminKey, publicURL: context.settings.publicURL,
      cryptography: context.drivers.cryptography, passwords: context.drivers.passwords, contracts: context.contracts,
      authenticator: OneTimeCodeTools(), setupToken: context.settings.setupToken)
    try context.offer(builder.build(on: context.bus).useCase)
    try AuthUIBuilder().build(on: &context.screens)
  }
}
