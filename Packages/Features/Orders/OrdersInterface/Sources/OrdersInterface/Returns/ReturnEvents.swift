import Models

/// A step in a return. A webhook is sent the return, and not its order.
public protocol ReturnEvent: OrderEvent {
  /// As it stood afterwards.
  var `return`: Return { get }
}

extension ReturnEvent where Self: WebhookEvent {
  public var data: Return { self.return }
  public var subjectId: String { self.return.id.rawValue }
}

/// A buyer, or the merchant for them, has asked for a return.
public struct ReturnRequested: ReturnEvent, WebhookEvent {
  public static let name: String = "return.requested"

  public var order: Order
  public var `return`: Return

  public init(order: Order, return item: Return) {
    self.order = order
    self.return = item
  }
}

/// The buyer may send the goods.
public struct ReturnApproved: ReturnEvent, WebhookEvent {
  public static let name: String = "return.approved"

  public var order: Order
  public var `return`: Return

  public init(order: Order, return item: Return) {
    self.order = order
    self.return = item
  }
}

/// The merchant has said no.
public struct ReturnDeclined: ReturnEvent, WebhookEvent {
  public static let name: String = "return.declined"

  public var order: Order
  public var `return`: Return

  public init(order: Order, return item: Return) {
    self.order = order
    self.return = item
  }
}

/// A return has been withdrawn, or its order cancelled.
public struct ReturnCanceled: ReturnEvent, WebhookEvent {
  public static let name: String = "return.canceled"

  public var order: Order
  public var `return`: Return

  public init(order: Order, return item: Return) {
    self.order = order
    self.return = item
  }
}

/// The goods are back.
public struct ReturnReceived: ReturnEvent, WebhookEvent {
  public static let name: String = "return.received"

  public var order: Order
  public var `return`: Return

  public init(order: Order, return item: Return) {
    self.order = order
    self.return = item
  }
}

/// A return has been settled, with money, store credit or an exchange.
public struct ReturnRefunded: ReturnEvent, WebhookEvent {
  public static let name: String = "return.refunded"

  public var order: Order
  public var `return`: Return

  public init(order: Order, return item: Return) {
    self.order = order
    self.return = item
  }
}
