import CheckoutInterface
import CoreServicesInterface
import Models
import PaymentsInterface
import PricingInterface
import StoreInterface

/// The store together with what can be chosen at its checkout: all that a storefront needs, in one reply.
struct ShopService {
  let store: StoreService
  let pricing: any PricingUseCase
  let payments: any PaymentsUseCase

  func get(_ request: GetShop, in transaction: any Transaction) throws -> Shop {
    try shop(store.get(GetStore(), in: transaction), in: transaction)
  }

  func update(_ request: UpdateShop, in transaction: any Transaction) throws -> Shop {
    let change = UpdateStore(
      name: request.name, logoUrl: request.logoUrl, accentColor: request.accentColor, terms: request.terms,
      privacy: request.privacy, returns: request.returns)
    return try shop(store.update(change, in: transaction), in: transaction)
  }

  private func shop(_ store: Store, in transaction: any Transaction) throws -> Shop {
    try Shop(
      name: store.name, logoUrl: store.logoUrl, accentColor: store.accentColor, terms: store.terms,
      privacy: store.privacy, returns: store.returns, markets: pricing.markets(in: transaction),
      paymentProviders: payments.providers(in: transaction))
  }
}
