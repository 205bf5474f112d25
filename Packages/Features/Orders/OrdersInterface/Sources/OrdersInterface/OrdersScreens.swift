import Models

/// One order, for its buyer.
public struct OrderScreen: Screen {
  public static let path: String = "/orders/{orderId}"
  /// Under the addresses.
  public static let aside: Slot<Self, Order> = Slot("aside")

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// The signed-in customer's orders.
public struct OrderHistoryScreen: Screen {
  public static let path: String = "/account/orders"
  /// Under the last page of orders.
  public static let older: Slot<Self, Void> = Slot("older")

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}

/// The admin's first page: sales, orders to fulfil and low stock.
public struct AdminOverviewScreen: Screen {
  public static let path: String = "/admin"

  public init() {}
}

/// The admin's list of orders.
public struct AdminOrdersScreen: Screen {
  public static let path: String = "/admin/orders"
  /// Under the list. Its subject is what was searched for.
  public static let older: Slot<Self, String?> = Slot("older")

  /// An order's number, or a buyer's e-mail address.
  public var query: String?
  public var status: Order.Status?
  public var paymentStatus: Order.PaymentStatus?
  public var fulfillmentStatus: Order.FulfillmentStatus?
  public var customerId: CustomerID?
  public var cursor: String?
  public var oldestFirst: Bool?

  public init(
    query: String? = nil, status: Order.Status? = nil, paymentStatus: Order.PaymentStatus? = nil,
    fulfillmentStatus: Order.FulfillmentStatus? = nil, customerId: CustomerID? = nil, cursor: String? = nil,
    oldestFirst: Bool? = nil
  ) {
    self.oldestFirst = oldestFirst
    self.query = query
    self.status = status
    self.paymentStatus = paymentStatus
    self.fulfillmentStatus = fulfillmentStatus
    self.customerId = customerId
    self.cursor = cursor
  }
}

/// One order, with what an admin can do to it.
public struct AdminOrderScreen: Screen {
  public static let path: String = "/admin/orders/{orderId}"
  /// Under the addresses.
  public static let aside: Slot<Self, Order> = Slot("aside")

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Where a provider sends a buyer back to, once they have paid a balance.
public struct OrderPaymentReturnScreen: Screen {
  public static let path: String = "/orders/{orderId}/back"

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Where a buyer asks for a return.
public struct ReturnRequestScreen: Screen {
  public static let path: String = "/orders/{orderId}/return"

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Where an admin changes an order's e-mail and addresses.
public struct AdminOrderDetailsScreen: Screen {
  public static let path: String = "/admin/orders/{orderId}/details"

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Where an admin adds and removes units.
public struct AdminOrderEditScreen: Screen {
  public static let path: String = "/admin/orders/{orderId}/edit"

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// The admin's list of returns, and the terms for them.
public struct AdminReturnsScreen: Screen {
  public static let path: String = "/admin/returns"

  public var status: Return.Status?
  public var cursor: String?

  public init(status: Return.Status? = nil, cursor: String? = nil) {
    self.status = status
    self.cursor = cursor
  }
}

/// One return, with its next step.
public struct AdminReturnScreen: Screen {
  public static let path: String = "/admin/returns/{returnId}"

  public var returnId: ReturnID

  public init(returnId: ReturnID) {
    self.returnId = returnId
  }
}
