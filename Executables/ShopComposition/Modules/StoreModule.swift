import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import ShopWords
import StoreImplementation
import StoreInterface
import StoreUI
import UIScreens

/// The shop's identity, look, pages and languages, and the frame around every page.
struct StoreModule: ShopModule {
  /// What shows the goods, or starts to buy them. A payment that is under way may finish.
  private static let behindThePassword: [any Request.Type] = [
    ListProducts.self, ListTags.self, GetProduct.self, ListRelatedProducts.self, ListProductAddresses.self,
    LocateVariant.self, ListCollections.self, GetCollection.self, GetHome.self, ListPages.self, GetPage.self,
    CreateCart.self, AddCartItem.self, SetCartQuantity.self, StartCheckout.self,
  ]

  let contract: Contract = .store
  let migrations: Migrations = StoreBuilder.migrations
  var samples: [Sample] { StoreUIBuilder(catalogs: []).samples }

  func build(in context: inout ModuleContext) throws {
    let builder: StoreBuilder = try StoreBuilder(
      pricing: context.useCase(), payments: context.useCase(), cryptography: context.drivers.cryptography,
      catalogs: Language.builtIn)
    try context.offer(builder.build(on: context.bus).useCase)
    _ = try builder.close(Self.behindThePassword, on: context.bus)
    try StoreUIBuilder(catalogs: Language.builtIn, adminCatalogs: [.english, .german.adding(Word.germanForAdmins)])
      .build(on: &context.screens)
  }
}

extension Language {
  static let builtIn: [Language] = [.english, .german, .french, .spanish]
}
