import AuthInterface
import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface

/// Puts orders on the bus.
public struct OrdersBuilder {
  /// Orders' tables.
  public static let migrations: Migrations = .orders

  private let desk: OrderDesk
  private let sales: SalesService

  /// Sales are added up by the days of the shop's `zone`.
  public init(
    inventory: any InventoryUseCase, payments: any PaymentsUseCase,
    zone: @escaping @Sendable (any Transaction) throws -> TimeZoneID = { _ in .utc }
  ) {
    sales = SalesService(zone: zone)
    desk = OrderDesk(inventory: inventory, payments: payments)
  }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any OrdersUseCase> {
    let orders = OrdersService(inventory: desk.inventory)
    let lifecycle = LifecycleService(desk: desk)
    let follower = PaymentFollower(desk: desk)
    let customers = CustomerOrderService(desk: desk)
    return try Feature(
      useCase: orders,
      subscriptions: [
        bus.handle(GetOrder.self, orders.get),
        bus.handle(ListOrders.self, orders.list),
        bus.handle(MarkOrderPaid.self, lifecycle.markPaid),
        bus.handle(FulfillOrder.self, lifecycle.fulfill),
        bus.handle(RefundOrder.self, lifecycle.refund),
        bus.handle(CancelOrder.self, lifecycle.cancel),
        bus.handle(CancelUnpaidOrder.self, lifecycle.cancelUnpaid),
        bus.handle(ExportSales.self, OrdersExport().export),
        bus.handle(GetSales.self, sales.report),
        bus.handle(FoldSales.self) { try $0.run(in: $1) },
        bus.handle(AuditOrders.self, OrdersAudit().run),
        bus.subscribe(to: PaymentChanged.self, follower.paymentChanged),
        bus.subscribe(to: RefundChanged.self, follower.refundChanged),
        bus.subscribe(to: DisputeReported.self, follower.disputeReported),
        bus.handle(ListOwnOrders.self, customers.history),
        bus.subscribe(to: CustomerOwnsEmail.self, customers.claimGuestOrders),
        bus.handle(ExportCustomerOrders.self, customers.export),
        bus.subscribe(to: CustomerErased.self, customers.erase),
      ])
  }
}
