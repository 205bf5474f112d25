import Models

/// The job that runs when a `manual` payment falls due.
public struct CancelUnpaidOrder: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "order.cancelUnpaid", "Cancels an order that is still neither paid nor fulfilled.")

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Orders' part of `shopd check`.
public struct AuditOrders: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "order.audit", "Checks each order against its lines, payment, stock and promotions.")

  public init() {}
}
