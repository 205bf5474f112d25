import CartImplementation
import CartInterface
import CartUI
import CoreServicesInterface
import Models
import UIScreens

/// What a shopper has picked.
struct CartModule: ShopModule {
  let contract: Contract = .cart
  let migrations: Migrations = CartBuilder.migrations
  var samples: [Sample] { CartUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: CartBuilder = try CartBuilder(
      catalog: context.useCase(), inventory: context.useCase(), pricing: context.useCase())
    try context.offer(builder.build(on: context.bus).useCase)
    try CartUIBuilder().build(on: &context.screens)
  }
}
