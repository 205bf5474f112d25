import CoreServicesInterface
import Models
import MovingImplementation
import MovingInterface
import MovingUI
import UIScreens

/// Files from another shop, and the files with which to leave this one.
struct MovingModule: ShopModule {
  let contract: Contract = .moving
  let migrations: Migrations = MovingBuilder.migrations

  var samples: [Sample] { MovingUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    _ = try MovingBuilder(cryptography: context.drivers.cryptography).build(on: context.bus)
    try MovingUIBuilder().build(on: &context.screens)
  }
}
