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

/// The job that runs when a buyer has had long enough to finish paying a balance.
public struct ExpireOrderPayment: Workflow {
  public static let declaration: Declaration<Done> = .init(
    internal: "order.expirePayment", "Has a payment of a balance stopped, if it is still under way.")

  public var paymentId: PaymentID

  public init(paymentId: PaymentID) {
    self.paymentId = paymentId
  }
}

/// Orders' part of `shopd check`.
public struct AuditOrders: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "order.audit", "Checks each order against its lines, payment, stock and promotions.")

  public init() {}
}

/// Reads the orders that events name, as an admin sees them.
public struct LookUpOrders: SubjectLookup {
  public typealias Subject = Order

  public static let declaration: Declaration<[String: Order]> = .init(internal: "order.lookUp", "Orders by their ids.")

  public var ids: [String]

  public init(ids: [String]) {
    self.ids = ids
  }
}
