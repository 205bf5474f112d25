import Models

extension Contract {
  /// Orders' messages.
  public static let orders: Contract = Contract(
    feature: "Orders",
    requests: [
      GetOrder.self, ListOwnOrders.self, LookUpOrders.self, ListOrders.self, MarkOrderPaid.self, FulfillOrder.self,
      RefundOrder.self,
      CancelOrder.self,
      CancelUnpaidOrder.self, AuditOrders.self, GetOrderJournal.self, WithdrawFromOrder.self, ExportSales.self,
      GetSales.self, GetReport.self,
      ListBuyers.self,
      MarkOrderReady.self, UpdateOrder.self, UpdateFulfillment.self, CancelFulfillment.self, EditOrder.self,
      RecordOrderPayment.self,
      WaiveOrderBalance.self,
      RequestOrderPayment.self, PayOrderBalance.self, CancelOrderPayment.self,
      ExpireOrderPayment.self, GetReturnOptions.self, RequestReturn.self, GetReturn.self, CancelReturn.self,
      ListReturns.self, ApproveReturn.self, DeclineReturn.self,
      ReceiveReturn.self, RefundReturn.self, GetReturnPolicy.self, UpdateReturnPolicy.self,
    ],
    events: [
      OrderPlaced.self, OrderWithdrawn.self, OrderPaid.self, OrderFulfilled.self, OrderRefunded.self,
      OrderRefundFailed.self,
      OrderDisputed.self, OrderCanceled.self, OrderAnonymized.self,
      OrderReadyForPickup.self, OrderUpdated.self, OrderEdited.self, OrderTrackingChanged.self,
      OrderFulfillmentCanceled.self,
      OrderPaymentRequested.self, OrderPaymentReceived.self,
      ReturnRequested.self, ReturnApproved.self, ReturnDeclined.self, ReturnCanceled.self, ReturnReceived.self,
      ReturnRefunded.self,
    ])
}

extension Field {
  static let orderId: Field = Field("orderId", "The order.")
  static let version: Field = Field(
    "version", "The order's version as you saw it. If it has changed, nothing is done.", .range(1...Limits.amount))
  static let preview: Field = Field("preview", "Whether only to show what would come of it.")
  static let notify: Field = Field("notify", "Whether to mail the buyer; true if absent.")
  static let destination: Field = Field("to", "Where the money goes first; giftCards if absent.")
}

/// Reads an order.
public struct GetOrder: Query {
  public static let declaration: Declaration<Order> = .init(
    "order.get", "Shows an order.", access: .anyone, route: Route(.get, "/v1/orders/{orderId}"))
  public static let fields: [Field] = [.orderId]

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Lists the signed-in customer's orders.
public struct ListOwnOrders: Query {
  public static let declaration: Declaration<Page<Order>> = .init(
    "order.history", "Lists your orders, newest first.", access: .customer, route: Route(.get, "/v1/customer/orders"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Finds orders.
public struct ListOrders: Query {
  public static let declaration: Declaration<Page<Order>> = .init(
    "order.list", "Lists orders, newest first.", permission: .viewOrders, route: Route(.get, "/v1/admin/orders"))
  public static let fields: [Field] = [
    Field("number", "Only the order with this number.", .range(1...Limits.amount)),
    Field("status", "Only those with this status."),
    Field("paymentStatus", "Only those with this payment status."),
    Field("fulfillmentStatus", "Only those with this fulfilment status."),
    Field("email", "Only this buyer's, whatever the case."),
    Field("customerId", "Only this customer's."),
    Field("placedFrom", "Only those placed at this time or later."),
    Field("placedBefore", "Only those placed before this time."),
    .cursor, .limit, Field("oldestFirst", "Whether to turn the list round."), .updatedSince, .privateKey, .privateValue,
  ]

  public var number: Int?
  public var status: Order.Status?
  public var paymentStatus: Order.PaymentStatus?
  public var fulfillmentStatus: Order.FulfillmentStatus?
  public var email: String?
  public var customerId: CustomerID?
  public var placedFrom: Timestamp?
  public var placedBefore: Timestamp?
  public var cursor: String?
  public var limit: Int?
  public var oldestFirst: Bool?
  public var updatedSince: Timestamp?
  public var privateKey: String?
  public var privateValue: String?

  public init(
    number: Int? = nil, status: Order.Status? = nil, paymentStatus: Order.PaymentStatus? = nil,
    fulfillmentStatus: Order.FulfillmentStatus? = nil, email: String? = nil, customerId: CustomerID? = nil,
    placedFrom: Timestamp? = nil, placedBefore: Timestamp? = nil, cursor: String? = nil, limit: Int? = nil,
    oldestFirst: Bool? = nil, updatedSince: Timestamp? = nil, privateKey: String? = nil, privateValue: String? = nil
  ) {
    self.number = number
    self.status = status
    self.paymentStatus = paymentStatus
    self.fulfillmentStatus = fulfillmentStatus
    self.email = email
    self.customerId = customerId
    self.placedFrom = placedFrom
    self.placedBefore = placedBefore
    self.cursor = cursor
    self.limit = limit
    self.oldestFirst = oldestFirst
    self.updatedSince = updatedSince
    self.privateKey = privateKey
    self.privateValue = privateValue
  }
}
