import CheckoutInterface
import CoreServicesInterface
import Models
import PaymentsInterface
import PricingInterface
import StoreInterface

/// Puts the shop's identity on the bus.
public struct StoreBuilder {
  /// Store's tables. They run after Checkout's, from which they take a table over.
  public static let migrations: Migrations = .store

  private let store: StoreService
  private let shop: ShopService

  /// The shop writes in `language`.
  public init(pricing: any PricingUseCase, payments: any PaymentsUseCase, language: Language) {
    store = StoreService(language: language)
    shop = ShopService(store: store, pricing: pricing, payments: payments)
  }

  /// Registers one handler for each message, and for `shop.get` and `shop.update`.
  public func build(on bus: any MessageBus) throws -> Feature<any StoreUseCase> {
    try Feature(
      useCase: store,
      subscriptions: [
        bus.handle(GetStore.self, store.get),
        bus.handle(UpdateStore.self, store.update),
        bus.handle(GetShop.self, shop.get),
        bus.handle(UpdateShop.self, shop.update),
      ])
  }
}
