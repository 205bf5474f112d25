import CoreServicesInterface
import Models
import PricingImplementation
import PricingInterface
import PricingUI
import UIScreens

/// What a basket costs.
struct PricingModule: ShopModule {
  let contract: Contract = .pricing
  let migrations: Migrations = PricingBuilder.migrations
  var samples: [Sample] { PricingUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: PricingBuilder = try PricingBuilder(
      catalog: context.useCase(), shippingRaters: context.contributions.shippingRaters,
      taxCalculators: context.contributions.taxCalculators)
    try context.offer(builder.build(on: context.bus).useCase)
    try PricingUIBuilder().build(on: &context.screens)
  }
}
