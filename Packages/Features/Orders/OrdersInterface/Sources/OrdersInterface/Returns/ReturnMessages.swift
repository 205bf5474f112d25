import Models

extension Field {
  fileprivate static let returnId: Field = Field("returnId", "The return.")
}

/// Says what can be returned.
public struct GetReturnOptions: Query {
  public static let declaration: Declaration<ReturnOptions> = .init(
    "return.options", "Shows what of an order can be returned, until when and at what fee.", access: .anyone,
    route: Route(.get, "/v1/orders/{orderId}/return-options"))
  public static let fields: [Field] = [.orderId]

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Asks to send goods back. An admin may do so outside the shop's window.
public struct RequestReturn: Command {
  /// Some units, and why they go back.
  public struct Line: FieldsDescribed, Equatable {
    public static let fields: [Field] =
      Order.Units.fields + [Field("reason", "One of the shop's reasons, or your own.")]

    public var lineId: LineID
    public var quantity: Int
    public var reason: String?

    public init(lineId: LineID, quantity: Int, reason: String? = nil) {
      self.lineId = lineId
      self.quantity = quantity
      self.reason = reason
    }
  }

  public static let declaration: Declaration<Return> = .init(
    "return.request", "Asks to return units that were sent.", access: .anyone,
    route: Route(.post, "/v1/orders/{orderId}/returns", status: 201))
  public static let fields: [Field] = [
    .orderId, Field("lines", "What goes back.", .count(1...Limits.cartLines)),
    Field("note", "What to tell the shop, such as the size that you would rather have.", .multiline(1000)),
  ]

  public var orderId: OrderID
  public var lines: [Line]
  public var note: String?

  public init(orderId: OrderID, lines: [Line], note: String? = nil) {
    self.orderId = orderId
    self.lines = lines
    self.note = note
  }
}

/// Reads a return.
public struct GetReturn: Query {
  public static let declaration: Declaration<Return> = .init(
    "return.get", "Shows a return.", access: .anyone, route: Route(.get, "/v1/returns/{returnId}"))
  public static let fields: [Field] = [.returnId]

  public var returnId: ReturnID

  public init(returnId: ReturnID) {
    self.returnId = returnId
  }
}

/// Keeps the goods after all.
public struct CancelReturn: Command {
  public static let declaration: Declaration<Return> = .init(
    "return.cancel", "Withdraws a return whose goods have not arrived.", access: .anyone,
    route: Route(.post, "/v1/returns/{returnId}/cancel"))
  public static let fields: [Field] = [.returnId]

  public var returnId: ReturnID

  public init(returnId: ReturnID) {
    self.returnId = returnId
  }
}

/// Finds returns.
public struct ListReturns: Query {
  public static let declaration: Declaration<Page<Return>> = .init(
    "return.list", "Lists returns, newest first.", permission: .viewOrders, route: Route(.get, "/v1/admin/returns"))
  public static let fields: [Field] = [Field("status", "Only those with this status."), .cursor, .limit]

  public var status: Return.Status?
  public var cursor: String?
  public var limit: Int?

  public init(status: Return.Status? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.status = status
    self.cursor = cursor
    self.limit = limit
  }
}

/// Tells the buyer to send the goods.
public struct ApproveReturn: Command {
  public static let declaration: Declaration<Return> = .init(
    "return.approve", "Approves a return, and mails the buyer how to send it.", permission: .editOrders,
    route: Route(.post, "/v1/admin/returns/{returnId}/approve"))
  public static let fields: [Field] = [
    .returnId, Field("message", "What to tell the buyer; the policy's instructions if absent.", .multiline(2000)),
  ]

  public var returnId: ReturnID
  public var message: String?

  public init(returnId: ReturnID, message: String? = nil) {
    self.returnId = returnId
    self.message = message
  }
}

/// Says no, before the goods come or after a look at them.
public struct DeclineReturn: Command {
  public static let declaration: Declaration<Return> = .init(
    "return.decline", "Declines a return that is not yet settled.", permission: .editOrders,
    route: Route(.post, "/v1/admin/returns/{returnId}/decline"))
  public static let fields: [Field] = [.returnId, Field("message", "What to tell the buyer.", .multiline(2000))]

  public var returnId: ReturnID
  public var message: String?

  public init(returnId: ReturnID, message: String? = nil) {
    self.returnId = returnId
    self.message = message
  }
}

/// Records that the goods are back.
public struct ReceiveReturn: Command {
  public static let declaration: Declaration<Return> = .init(
    "return.receive", "Records that an approved return has arrived.", permission: .fulfill,
    route: Route(.post, "/v1/admin/returns/{returnId}/receive"))
  public static let fields: [Field] = [
    .returnId, Field("restock", "Whether the units go back on hand."),
    Field(
      "lines", "What has arrived, if not all of it. The return is then for these alone.", .count(1...Limits.cartLines)),
  ]

  public var returnId: ReturnID
  public var restock: Bool?
  public var lines: [Order.Units]?

  public init(returnId: ReturnID, restock: Bool? = nil, lines: [Order.Units]? = nil) {
    self.returnId = returnId
    self.restock = restock
    self.lines = lines
  }
}

/// Settles a return.
public struct RefundReturn: Workflow {
  public static let declaration: Declaration<Return> = .init(
    "return.refund", "Settles a return that has arrived, with money, store credit or an exchange.",
    permission: .money, route: Route(.post, "/v1/admin/returns/{returnId}/refund"))
  public static let fields: [Field] = [
    .returnId,
    Field(
      "exchange", "What to send in its place. Only the difference is refunded, or left for the buyer to pay.",
      .count(0...Limits.cartLines)),
    Field("fee", "What to keep; if absent, the policy's fee, or none for an exchange."),
    Field("shipping", "Whether to refund the order's shipping too."), .destination, .reason, .preview, .version,
    Field("waiveDifference", "Whether an exchange that costs more leaves the buyer nothing to pay."),
  ]

  public var returnId: ReturnID
  public var exchange: [Order.Addition]?
  public var fee: Money?
  public var shipping: Bool?
  public var to: RefundDestination?
  public var reason: String?
  public var preview: Bool?
  public var version: Int?
  public var waiveDifference: Bool?

  public init(
    returnId: ReturnID, exchange: [Order.Addition]? = nil, fee: Money? = nil, shipping: Bool? = nil,
    to: RefundDestination? = nil, reason: String? = nil, preview: Bool? = nil, version: Int? = nil,
    waiveDifference: Bool? = nil
  ) {
    self.returnId = returnId
    self.exchange = exchange
    self.fee = fee
    self.shipping = shipping
    self.to = to
    self.reason = reason
    self.preview = preview
    self.version = version
    self.waiveDifference = waiveDifference
  }
}

/// Reads the terms.
public struct GetReturnPolicy: Query {
  public static let declaration: Declaration<ReturnPolicy> = .init(
    "return.getPolicy", "Shows the shop's terms for returns.", access: .anyone, route: Route(.get, "/v1/return-policy"))

  public init() {}
}

/// Changes the terms. A field that is cleared is as in a new shop.
public struct UpdateReturnPolicy: Command {
  public static let declaration: Declaration<ReturnPolicy> = .init(
    "return.updatePolicy", "Changes the shop's terms for returns.", permission: .shop,
    route: Route(.patch, "/v1/admin/return-policy"))
  public static let fields: [Field] = [
    Field(
      "windowDays", "For how many days after a shipment its buyer can ask; 0 leaves returns to you.", .range(0...3650)),
    Field("reasons", "Those that the buyer is offered.", .count(0...20), .length(1...255)),
    Field("fees", "What is kept of each return's refund, by currency."),
    Field("instructions", "How to send goods back, for the mail that approves a return.", .multiline(2000)),
  ]

  public var windowDays: Patch<Int>?
  public var reasons: Patch<[String]>?
  public var fees: Patch<[Currency: Money]>?
  public var instructions: Patch<String>?

  public init(
    windowDays: Patch<Int>? = nil, reasons: Patch<[String]>? = nil, fees: Patch<[Currency: Money]>? = nil,
    instructions: Patch<String>? = nil
  ) {
    self.windowDays = windowDays
    self.reasons = reasons
    self.fees = fees
    self.instructions = instructions
  }
}
