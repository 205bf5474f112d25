import CoreServicesInterface
import GiftCardsImplementation
import GiftCardsInterface
import GiftCardsUI
import Models
import UIScreens

/// Gift cards and store credit.
struct GiftCardsModule: ShopModule {
  let contract: Contract = .giftCards
  let migrations: Migrations = GiftCardsBuilder.migrations

  var samples: [Sample] { GiftCardsUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    try context.offer(GiftCardsBuilder(cryptography: context.drivers.cryptography).build(on: context.bus).useCase)
    try GiftCardsUIBuilder().build(on: &context.screens)
  }
}
