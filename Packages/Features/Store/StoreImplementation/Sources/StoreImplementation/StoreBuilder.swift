import CatalogInterface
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

  private let door: DoorService

  /// `catalogs` are the languages whose words the shop has.
  public init(
    pricing: any PricingUseCase, payments: any PaymentsUseCase, cryptography: any Cryptography, catalogs: [Language]
  ) {
    store = StoreService(wording: WordingService(catalogs: catalogs))
    door = DoorService(cryptography: cryptography)
    shop = ShopService(store: store, pricing: pricing, payments: payments)
  }

  /// Registers one handler for each message, and for `shop.get` and `shop.update`.
  public func build(on bus: any MessageBus) throws -> Feature<any StoreUseCase> {
    let (theme, pages, home, redirects): (ThemeService, PageService, HomeService, RedirectService) = (
      .init(), .init(), .init(), .init()
    )
    return try Feature(
      useCase: store,
      subscriptions: [
        bus.handle(GetStore.self, store.get),
        bus.handle(UpdateStore.self, store.update),
        bus.handle(GetShop.self, shop.get),
        bus.handle(UpdateShop.self, shop.update),
        bus.handle(GetStorefront.self, store.front),
        bus.handle(GetWording.self, store.words),
        bus.handle(UpdateWording.self, store.reword),
        bus.handle(SetStorePassword.self, door.setPassword),
        bus.handle(EnterStore.self, door.enter),
        bus.handle(GetTheme.self, theme.get),
        bus.handle(UpdateTheme.self, theme.update),
        bus.handle(PublishTheme.self, theme.publish),
        bus.handle(DiscardTheme.self, theme.discard),
        bus.handle(GetHome.self, home.get),
        bus.handle(PutHome.self, home.put),
        bus.handle(ListPages.self, pages.list),
        bus.handle(GetPage.self, pages.get),
        bus.handle(PutPage.self, pages.put),
        bus.handle(ListAllPages.self, pages.listAll),
        bus.handle(GetAnyPage.self, pages.getAny),
        bus.handle(RenamePage.self, pages.rename),
        bus.handle(DeletePage.self, pages.delete),
        bus.handle(PutRedirect.self, redirects.put),
        bus.handle(GetRedirect.self, redirects.get),
        bus.handle(ListRedirects.self, redirects.list),
        bus.handle(DeleteRedirect.self, redirects.delete),
        bus.subscribe(to: AddressMoved.self, redirects.follow),
        bus.subscribe(to: AddressMoved.self, home.follow),
        bus.subscribe(to: AddressRemoved.self, home.unlink),
        bus.subscribe(to: PicturesExpiring.self, store.keepPictures),
      ])
  }

  /// Has these requests refused while the shop is behind a password. Each must have its handler already.
  public func close(_ requests: [any Request.Type], on bus: any MessageBus) throws -> [Subscription] {
    func close<R: Request>(_ type: R.Type) throws -> Subscription { try bus.require(before: type, door.requireOpen) }
    return try requests.map { try close($0) }
  }
}
