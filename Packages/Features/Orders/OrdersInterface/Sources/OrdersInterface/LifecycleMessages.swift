import Models

/// Records that a `manual` order's money has come.
public struct MarkOrderPaid: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.markPaid", "Records that a manual payment has arrived.", permission: .money,
    route: Route(.post, "/v1/admin/orders/{orderId}/mark-paid"))
  public static let fields: [Field] = [.orderId, .reason]

  public var orderId: OrderID
  public var reason: String?

  public init(orderId: OrderID, reason: String? = nil) {
    self.orderId = orderId
    self.reason = reason
  }
}

/// Records a shipment, and takes its units off the stock on hand.
public struct FulfillOrder: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.fulfill", "Records that some or all of an order has been sent.", permission: .fulfill,
    route: Route(.post, "/v1/admin/orders/{orderId}/fulfillments"))
  public static let fields: [Field] = [
    .orderId, Field("lines", "What was sent; all that is left if absent.", .count(1...Limits.cartLines)),
    Field("tracking", "How to follow the parcel."),
    Field("location", "Where it is sent from; wherever its stock is reserved if absent."),
  ]

  public var orderId: OrderID
  public var lines: [Order.Units]?
  public var tracking: Order.Tracking?
  public var location: LocationID?

  public init(
    orderId: OrderID, lines: [Order.Units]? = nil, tracking: Order.Tracking? = nil, location: LocationID? = nil
  ) {
    self.orderId = orderId
    self.lines = lines
    self.tracking = tracking
    self.location = location
  }
}

/// Tells the buyer to come. Once they have, the order is fulfilled as any other is.
public struct MarkOrderReady: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.markReady", "Mails the buyer that their order can be picked up.", permission: .fulfill,
    route: Route(.post, "/v1/admin/orders/{orderId}/mark-ready"))
  public static let fields: [Field] = [.orderId]

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Gives money back, at the amounts that the order was sold for.
public struct RefundOrder: Workflow {
  public static let declaration: Declaration<Order> = .init(
    "order.refund", "Refunds lines, shipping or a plain amount.", permission: .money,
    route: Route(.post, "/v1/admin/orders/{orderId}/refunds"))
  public static let fields: [Field] = [
    .orderId,
    Field("lines", "Units to refund. Unfulfilled ones go first, and will not be sent.", .count(0...Limits.cartLines)),
    Field("shipping", "Whether to refund the shipping."),
    Field("restock", "Whether fulfilled units go back on hand."),
    Field("amount", "A plain amount, instead of lines and shipping.", .range(1...Limits.amount)),
    Field("writeOff", "Whether unsent units leave the stock, in place of going back on sale."), .destination, .reason,
    .preview, .version,
  ]

  public var orderId: OrderID
  public var lines: [Order.Units]?
  public var shipping: Bool?
  public var restock: Bool?
  public var amount: Money?
  public var writeOff: Bool?
  public var to: RefundDestination?
  public var reason: String?
  public var preview: Bool?
  public var version: Int?

  public init(
    orderId: OrderID, lines: [Order.Units]? = nil, shipping: Bool? = nil, restock: Bool? = nil, amount: Money? = nil,
    writeOff: Bool? = nil, to: RefundDestination? = nil, reason: String? = nil, preview: Bool? = nil,
    version: Int? = nil
  ) {
    self.orderId = orderId
    self.lines = lines
    self.shipping = shipping
    self.restock = restock
    self.amount = amount
    self.writeOff = writeOff
    self.to = to
    self.reason = reason
    self.preview = preview
    self.version = version
  }
}

/// Ends an open order.
public struct CancelOrder: Workflow {
  public static let declaration: Declaration<Order> = .init(
    "order.cancel", "Cancels an order, refunds what was paid and releases unfulfilled stock.", permission: .money,
    route: Route(.post, "/v1/admin/orders/{orderId}/cancel"))
  public static let fields: [Field] = [.orderId, .reason, .preview, .version]

  public var orderId: OrderID
  public var reason: String?
  public var preview: Bool?
  public var version: Int?

  public init(orderId: OrderID, reason: String? = nil, preview: Bool? = nil, version: Int? = nil) {
    self.orderId = orderId
    self.reason = reason
    self.preview = preview
    self.version = version
  }
}
