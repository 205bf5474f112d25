import CoreServicesInterface
import Models
import StoreImplementation
import StoreInterface
import StoreUI
import UIScreens

/// The shop's identity and time zone, and the frame around every page.
struct StoreModule: ShopModule {
  let contract: Contract = .store
  let migrations: Migrations = StoreBuilder.migrations
  var samples: [Sample] { StoreUIBuilder(language: .english).samples }

  func build(in context: inout ModuleContext) throws {
    let builder = try StoreBuilder(pricing: context.useCase(), payments: context.useCase(), language: .english)
    try context.offer(builder.build(on: context.bus).useCase)
    try StoreUIBuilder(language: .english).build(on: &context.screens)
  }
}
