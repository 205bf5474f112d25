import CatalogInterface
import CoreServicesInterface
import GiftCardsInterface
import Models
import OrdersImplementation
import OrdersInterface
import OrdersUI
import PricingInterface
import StoreInterface
import UIScreens

/// What was sold, and what became of it.
struct OrdersModule: ShopModule {
  let contract: Contract = .orders
  let migrations: Migrations = OrdersBuilder.migrations
  var samples: [Sample] { OrdersUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: OrdersBuilder = try OrdersBuilder(
      inventory: context.useCase(), payments: context.useCase(), zone: { try $0.send(GetStore()).timeZone },
      catalog: context.useCase((any CatalogUseCase).self), pricing: context.useCase((any PricingUseCase).self),
      giftCards: context.useCase((any GiftCardsUseCase).self))
    try context.offer(builder.build(on: context.bus).useCase)
    try OrdersUIBuilder().build(on: &context.screens)
  }
}
