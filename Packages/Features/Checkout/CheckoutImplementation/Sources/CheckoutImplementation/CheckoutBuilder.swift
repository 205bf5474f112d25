import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface

/// Puts checkout on the bus.
public struct CheckoutBuilder {
  /// Checkout's tables.
  public static let migrations: Migrations = .checkout

  private let desk: CheckoutDesk
  private let payments: any PaymentsUseCase
  private let orders: any OrdersUseCase
  private let standsInForStore: Bool
  private let catalog: (any CatalogUseCase)?
  private let vies: (url: String, http: any HTTPClient)?

  /// A shop that has the Store feature says that Checkout need not answer `shop.get` and `shop.update` in its place.
  /// Draft orders need `catalog`, and gift cards `giftCards`. Without `vies`, only the merchant can check a VAT ID.
  public init(
    carts: any CartUseCase, inventory: any InventoryUseCase, pricing: any PricingUseCase, payments: any PaymentsUseCase,
    orders: any OrdersUseCase, standsInForStore: Bool = true, catalog: (any CatalogUseCase)? = nil,
    giftCards: (any GiftCardsUseCase)? = nil, vies: (url: String, http: any HTTPClient)? = nil
  ) {
    self.vies = vies
    self.standsInForStore = standsInForStore
    self.catalog = catalog
    desk = CheckoutDesk(
      carts: CartsAndDrafts(carts: carts), inventory: inventory, pricing: pricing, giftCards: giftCards)
    self.payments = payments
    self.orders = orders
  }

  /// Registers one handler for each message. No feature stands above Checkout, so it has no use case.
  public func build(on bus: any MessageBus) throws -> Feature<Void> {
    let standIn = standsInForStore ? StoreStandIn(pricing: desk.pricing, payments: payments) : nil
    let details = DetailsService(desk: desk)
    let completion = CompletionService(desk: desk, payments: payments, orders: orders)
    let cancellation = CancellationService(desk: desk, payments: payments)
    let privacy = PrivacyService(desk: desk)
    let drafts = DraftService(completion: completion, catalog: catalog)
    return try Feature(
      useCase: (),
      subscriptions: [
        bus.handle(StartCheckout.self, details.start),
        bus.handle(GetCheckout.self, details.get),
        bus.handle(UpdateCheckout.self, details.update),
        bus.handle(SetBusiness.self, BusinessService(details: details, vies: vies).set),
        bus.handle(ApplyGiftCard.self, details.applyGiftCard),
        bus.handle(ApplyStoreCredit.self, details.applyStoreCredit),
        bus.handle(RemoveGiftCard.self, details.removeGiftCard),
        bus.handle(IsCartBeingPaidFor.self, details.isCartBeingPaidFor),
        bus.handle(CompleteCheckout.self, completion.complete),
        bus.handle(ReturnToCheckout.self, ReturnService(payments: payments).comeBack),
        bus.subscribe(to: PaymentChanged.self, completion.paymentChanged),
        bus.handle(CancelCheckoutPayment.self, cancellation.cancelPayment),
        bus.handle(CancelCheckout.self, cancellation.cancel),
        bus.handle(ExpireHold.self, cancellation.expireHold),
        bus.subscribe(to: CartGivenUp.self, cancellation.cartGivenUp),
        bus.handle(ExportCustomerCheckouts.self, privacy.export),
        bus.subscribe(to: CustomerErased.self, privacy.erase),
        bus.handle(PruneCheckouts.self) { try $0.run(in: $1) },
        bus.handle(CreateDraftOrder.self, drafts.create),
        bus.handle(UpdateDraftOrder.self, drafts.update),
        bus.handle(GetDraftOrder.self, drafts.get),
        bus.handle(ListDraftOrders.self, drafts.list),
        bus.handle(SendDraftOrder.self, drafts.send),
        bus.handle(MarkDraftOrderPaid.self, drafts.markPaid),
        bus.handle(CancelDraftOrder.self, drafts.cancel),
        bus.handle(ExportCustomerDrafts.self, drafts.export),
        bus.subscribe(to: CustomerErased.self, drafts.erase),
        bus.handle(AuditCheckouts.self, CheckoutAudit(giftCards: desk.giftCards).run),
      ] + (standIn?.build(on: bus) ?? []))
  }
}
