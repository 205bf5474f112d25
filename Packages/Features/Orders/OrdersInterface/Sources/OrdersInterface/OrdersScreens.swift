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

  /// An order's number, or a buyer's e-mail address.
  public var query: String?
  public var status: Order.Status?
  public var paymentStatus: Order.PaymentStatus?
  public var fulfillmentStatus: Order.FulfillmentStatus?
  public var customerId: CustomerID?
  public var cursor: String?

  public init(
    query: String? = nil, status: Order.Status? = nil, paymentStatus: Order.PaymentStatus? = nil,
    fulfillmentStatus: Order.FulfillmentStatus? = nil, customerId: CustomerID? = nil, cursor: String? = nil
  ) {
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
