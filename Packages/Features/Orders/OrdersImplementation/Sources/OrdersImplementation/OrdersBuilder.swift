import AuthInterface
import CatalogInterface
import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface

/// Puts orders on the bus.
public struct OrdersBuilder {
  /// Orders' tables.
  public static let migrations: Migrations = .orders

  private let desk: OrderDesk
  private let sales: SalesService
  private let pricer: AdditionPricer

  /// Sales are added up by the days of the shop's `zone`. Without `catalog` and `pricing`, nothing can be added to an order; without `giftCards`, none is issued and there is no store credit.
  public init(
    inventory: any InventoryUseCase, payments: any PaymentsUseCase,
    zone: @escaping @Sendable (any Transaction) throws -> TimeZoneID = { _ in .utc },
    catalog: (any CatalogUseCase)? = nil, pricing: (any PricingUseCase)? = nil, giftCards: (any GiftCardsUseCase)? = nil
  ) {
    sales = SalesService(zone: zone)
    desk = OrderDesk(inventory: inventory, payments: payments, giftCards: giftCards)
    pricer = AdditionPricer(inventory: inventory, catalog: catalog, pricing: pricing)
  }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any OrdersUseCase> {
    let orders = OrdersService(desk: desk)
    let (edits, balances, returns) = (
      EditService(desk: desk, pricer: pricer), BalanceService(desk: desk), ReturnsService(desk: desk, pricer: pricer)
    )
    let lifecycle = LifecycleService(desk: desk)
    let follower = PaymentFollower(desk: desk)
    let reports: ReportService = ReportService(book: DigestBook(zone: sales.zone))
    let customers = CustomerOrderService(desk: desk, digests: reports.book)
    return try Feature(
      useCase: orders,
      subscriptions: [
        bus.handle(GetOrder.self, orders.get),
        bus.handle(GetOrderJournal.self, orders.journal),
        bus.handle(WithdrawFromOrder.self, WithdrawalService(desk: desk).withdraw),
        bus.handle(ListOrders.self, orders.list),
        bus.handle(UpdateOrder.self, edits.update),
        bus.handle(EditOrder.self, edits.edit),
        bus.handle(MarkOrderPaid.self, balances.markPaid),
        bus.handle(RecordOrderPayment.self, balances.record),
        bus.handle(WaiveOrderBalance.self, balances.waive),
        bus.handle(RequestOrderPayment.self, balances.request),
        bus.handle(PayOrderBalance.self, balances.pay),
        bus.handle(CancelOrderPayment.self, balances.cancelPayment),
        bus.handle(ExpireOrderPayment.self, balances.expire),
        bus.handle(GetReturnOptions.self, returns.options),
        bus.handle(RequestReturn.self, returns.request),
        bus.handle(GetReturn.self, returns.get),
        bus.handle(ListReturns.self, returns.list),
        bus.handle(CancelReturn.self, returns.cancel),
        bus.handle(ApproveReturn.self, returns.approve),
        bus.handle(DeclineReturn.self, returns.decline),
        bus.handle(ReceiveReturn.self, returns.receive),
        bus.handle(RefundReturn.self, returns.refund),
        bus.handle(GetReturnPolicy.self) { try ReturnTable($1.database).policy() },
        bus.handle(UpdateReturnPolicy.self, returns.updatePolicy),
        bus.handle(MarkOrderReady.self, lifecycle.markReady),
        bus.handle(UpdateFulfillment.self, lifecycle.retrack),
        bus.handle(CancelFulfillment.self, lifecycle.undoShipment),
        bus.handle(FulfillOrder.self, lifecycle.fulfill),
        bus.handle(RefundOrder.self, lifecycle.refund),
        bus.handle(CancelOrder.self, lifecycle.cancel),
        bus.handle(CancelUnpaidOrder.self, lifecycle.cancelUnpaid),
        bus.handle(ExportSales.self, OrdersExport().export),
        bus.handle(GetSales.self, sales.report),
        bus.handle(GetReport.self, reports.report),
        bus.handle(ListBuyers.self, reports.buyers),
        bus.intercept(GetReport.self, reports.catchingUp),
        bus.intercept(ListBuyers.self, reports.catchingUp),
        bus.handle(DigestOrders.self) { try reports.book.digestSome(in: $1) },
        bus.handle(FoldSales.self) { try $0.run(in: $1) },
        bus.handle(AuditOrders.self, OrdersAudit(giftCards: desk.giftCards).run),
        bus.subscribe(to: PaymentChanged.self, follower.paymentChanged),
        bus.subscribe(to: RefundChanged.self, follower.refundChanged),
        bus.subscribe(to: DisputeReported.self, follower.disputeReported),
        bus.handle(ListOwnOrders.self, customers.history),
        bus.handle(LookUpOrders.self, orders.lookUp),
        bus.subscribe(to: CustomerOwnsEmail.self, customers.claimGuestOrders),
        bus.handle(ExportCustomerOrders.self, customers.export),
        bus.subscribe(to: CustomerErased.self, customers.erase),
      ])
  }
}
