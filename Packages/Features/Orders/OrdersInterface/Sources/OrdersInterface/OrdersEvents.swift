import Models

/// Something that has happened to an order.
public protocol OrderEvent: Event {
  /// The order as it stood afterwards.
  var order: Order { get }
}

extension OrderEvent where Self: WebhookEvent {
  /// A webhook is sent the order alone.
  public var data: Order { order }
  public var subjectId: String { order.id.rawValue }
  public var dataOwner: DataOwner? { .buyer(of: order.id) }
}

/// An order exists.
public struct OrderPlaced: OrderEvent, WebhookEvent {
  public static let name: String = "order.placed"

  public var order: Order

  public init(order: Order) {
    self.order = order
  }
}

/// An order's money has come: as it was placed, or later.
public struct OrderPaid: OrderEvent, WebhookEvent {
  public static let name: String = "order.paid"

  public var order: Order
  /// Whether the order was placed unpaid.
  public var wasAwaited: Bool?

  public init(order: Order, wasAwaited: Bool? = nil) {
    self.order = order
    self.wasAwaited = wasAwaited
  }
}

/// Some or all of an order has been sent.
public struct OrderFulfilled: OrderEvent, WebhookEvent {
  public static let name: String = "order.fulfilled"

  public var order: Order
  public var fulfillment: Order.Fulfillment

  public init(order: Order, fulfillment: Order.Fulfillment) {
    self.order = order
    self.fulfillment = fulfillment
  }
}

/// The provider has accepted a refund.
public struct OrderRefunded: OrderEvent, WebhookEvent {
  public static let name: String = "order.refunded"

  public var order: Order
  public var refund: Order.Refund

  public init(order: Order, refund: Order.Refund) {
    self.order = order
    self.refund = refund
  }
}

/// A refund has failed, and its money is still with the shop.
public struct OrderRefundFailed: OrderEvent, WebhookEvent {
  public static let name: String = "order.refundFailed"

  public var order: Order
  public var refund: Order.Refund
  /// Whether the provider had accepted it, so that ``OrderRefunded`` was published for it.
  public var wasAccepted: Bool?

  public init(order: Order, refund: Order.Refund, wasAccepted: Bool? = nil) {
    self.order = order
    self.refund = refund
    self.wasAccepted = wasAccepted
  }
}

/// A dispute has been opened, or has a new status.
public struct OrderDisputed: OrderEvent, WebhookEvent {
  public static let name: String = "order.disputed"

  public var order: Order

  public init(order: Order) {
    self.order = order
  }
}

/// An order is cancelled. Any refund follows.
public struct OrderCanceled: OrderEvent, WebhookEvent {
  public static let name: String = "order.canceled"

  public var order: Order

  public init(order: Order) {
    self.order = order
  }
}

/// An order no longer says who its buyer was. Whoever has a copy of it, or of their address, should forget that too.
public struct OrderAnonymized: Event, Equatable {
  public static let name: String = "order.anonymized"

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}
