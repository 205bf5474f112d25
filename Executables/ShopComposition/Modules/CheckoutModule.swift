import CatalogInterface
import CheckoutImplementation
import CheckoutInterface
import CheckoutUI
import CoreServicesInterface
import GiftCardsInterface
import Models
import UIScreens

/// The way from a cart to an order.
struct CheckoutModule: ShopModule {
  let contract: Contract = .checkout
  let migrations: Migrations = CheckoutBuilder.migrations
  var samples: [Sample] { CheckoutUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: CheckoutBuilder = try CheckoutBuilder(
      carts: context.useCase(), inventory: context.useCase(), pricing: context.useCase(), payments: context.useCase(),
      orders: context.useCase(), standsInForStore: false, catalog: context.useCase((any CatalogUseCase).self),
      giftCards: context.useCase((any GiftCardsUseCase).self),
      vies: context.settings.viesURL.map { ($0, context.drivers.http) })
    _ = try builder.build(on: context.bus)
    try CheckoutUIBuilder().build(on: &context.screens)
  }
}
