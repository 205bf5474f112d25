import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// Puts the cart on the bus.
public struct CartBuilder {
  /// The cart's tables.
  public static let migrations: Migrations = .cart

  private let catalog: any CatalogUseCase
  private let inventory: any InventoryUseCase
  private let pricing: any PricingUseCase

  public init(catalog: any CatalogUseCase, inventory: any InventoryUseCase, pricing: any PricingUseCase) {
    self.catalog = catalog
    self.inventory = inventory
    self.pricing = pricing
  }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any CartUseCase> {
    let carts = CartService(
      catalog: catalog, pricing: pricing, appraiser: Appraiser(catalog: catalog, inventory: inventory, pricing: pricing)
    )
    let customers = CustomerCartService(appraiser: carts.appraiser)
    return try Feature(
      useCase: carts,
      subscriptions: [
        bus.handle(CreateCart.self, carts.create),
        bus.handle(GetCart.self, carts.get),
        bus.handle(GetSavedCart.self, carts.getSaved),
        bus.handle(WatchCart.self, carts.watch),
        bus.handle(EstimateCart.self, carts.estimate),
        bus.handle(UpdateCart.self, carts.update),
        bus.handle(AddCartItem.self, carts.addItem),
        bus.handle(SetCartQuantity.self, carts.setQuantity),
        bus.handle(ClearCart.self, carts.clear),
        bus.handle(ApplyCode.self, carts.applyCode),
        bus.handle(RemoveCode.self, carts.removeCode),
        bus.subscribe(to: CheckoutCompleted.self, carts.emptyAfterOrder),
        bus.handle(PruneCarts.self) { try $0.run(in: $1) },
        bus.handle(AdoptCart.self, customers.adopt),
        bus.subscribe(to: CustomerSignedOut.self, customers.signedOut),
        bus.handle(ExportCustomerCarts.self, customers.export),
        bus.subscribe(to: CustomerErased.self, customers.erase),
      ])
  }
}
