import Models

/// An order's e-mail, addresses, note or private metadata have changed.
public struct OrderUpdated: OrderEvent, WebhookEvent {
  public static let name: String = "order.updated"

  public var order: Order

  public init(order: Order) {
    self.order = order
  }
}

/// Units have joined or left an order.
public struct OrderEdited: OrderEvent, WebhookEvent {
  public static let name: String = "order.edited"

  public var order: Order
  public var edit: Order.Edit
  public var notifiesBuyer: Bool

  public init(order: Order, edit: Order.Edit, notifiesBuyer: Bool) {
    self.order = order
    self.edit = edit
    self.notifiesBuyer = notifiesBuyer
  }
}

/// A shipment has other tracking.
public struct OrderTrackingChanged: OrderEvent, WebhookEvent {
  public static let name: String = "order.trackingChanged"

  public var order: Order
  public var fulfillment: Order.Fulfillment
  public var notifiesBuyer: Bool

  public init(order: Order, fulfillment: Order.Fulfillment, notifiesBuyer: Bool) {
    self.order = order
    self.fulfillment = fulfillment
    self.notifiesBuyer = notifiesBuyer
  }
}

/// The buyer can collect their order.
public struct OrderReadyForPickup: OrderEvent, WebhookEvent {
  public static let name: String = "order.readyForPickup"

  public var order: Order

  public init(order: Order) {
    self.order = order
  }
}

/// A shipment has been undone.
public struct OrderFulfillmentCanceled: OrderEvent, WebhookEvent {
  public static let name: String = "order.fulfillmentCanceled"

  public var order: Order

  public init(order: Order) {
    self.order = order
  }
}

/// The merchant has asked for an order's balance.
public struct OrderPaymentRequested: OrderEvent, WebhookEvent {
  public static let name: String = "order.paymentRequested"

  public var order: Order

  public init(order: Order) {
    self.order = order
  }
}

/// Some or all of a balance has been paid. ``OrderPaid`` comes only once, when the order is first paid in full.
public struct OrderPaymentReceived: OrderEvent, WebhookEvent {
  public static let name: String = "order.paymentReceived"

  public var order: Order
  public var amount: Money

  public init(order: Order, amount: Money) {
    self.order = order
    self.amount = amount
  }
}
