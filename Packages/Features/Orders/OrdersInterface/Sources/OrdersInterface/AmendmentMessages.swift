import Models

/// Changes an order's details. It changes no amount.
public struct UpdateOrder: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.update", "Changes an order's e-mail, addresses, note or private metadata.", permission: .editOrders,
    route: Route(.patch, "/v1/admin/orders/{orderId}"))
  public static let fields: [Field] = [
    .orderId, Field("email", "Where the buyer is written to.", .length(3...254), .format(.email)),
    Field("shippingAddress", "Where the goods go."),
    Field("billingAddress", "Whom to bill."), Field("note", "Your own, which the buyer never sees.", .multiline(5000)),
    Field("privateMetadata", "Your own keys and values, which the buyer never sees.", .count(0...50), .multiline(500)),
    .version, Field("company", "The buyer's.", .length(1...255)),
    Field("vatId", "That company's. No amount changes.", .length(1...32)),
    Field("pickupName", "Who will pick it up.", .length(1...255)),
  ]

  public var orderId: OrderID
  public var email: Patch<String>?
  public var shippingAddress: Patch<Address>?
  public var billingAddress: Patch<Address>?
  public var note: Patch<String>?
  public var privateMetadata: Patch<[String: String]>?
  public var version: Int?
  public var company: Patch<String>?
  public var vatId: Patch<String>?
  public var pickupName: Patch<String>?

  public init(
    orderId: OrderID, email: Patch<String>? = nil, shippingAddress: Patch<Address>? = nil,
    billingAddress: Patch<Address>? = nil, note: Patch<String>? = nil, privateMetadata: Patch<[String: String]>? = nil,
    version: Int? = nil, company: Patch<String>? = nil, vatId: Patch<String>? = nil, pickupName: Patch<String>? = nil
  ) {
    self.orderId = orderId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.note = note
    self.privateMetadata = privateMetadata
    self.version = version
    self.company = company
    self.vatId = vatId
    self.pickupName = pickupName
  }
}

/// Corrects a shipment's tracking.
public struct UpdateFulfillment: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.updateFulfillment", "Replaces a shipment's tracking.", permission: .fulfill,
    route: Route(.patch, "/v1/admin/orders/{orderId}/fulfillments/{fulfillmentId}"))
  public static let fields: [Field] = [
    .orderId, Field("fulfillmentId", "The shipment."), Field("tracking", "How to follow the parcel."), .notify,
  ]

  public var orderId: OrderID
  public var fulfillmentId: FulfillmentID
  public var tracking: Patch<Order.Tracking>?
  public var notify: Bool?

  public init(
    orderId: OrderID, fulfillmentId: FulfillmentID, tracking: Patch<Order.Tracking>? = nil, notify: Bool? = nil
  ) {
    self.orderId = orderId
    self.fulfillmentId = fulfillmentId
    self.tracking = tracking
    self.notify = notify
  }
}

/// Undoes a shipment that was recorded by mistake.
public struct CancelFulfillment: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.cancelFulfillment", "Undoes a shipment, so that its units are to be sent again.", permission: .fulfill,
    route: Route(.post, "/v1/admin/orders/{orderId}/fulfillments/{fulfillmentId}/cancel"))
  public static let fields: [Field] = [.orderId, Field("fulfillmentId", "The shipment.")]

  public var orderId: OrderID
  public var fulfillmentId: FulfillmentID

  public init(orderId: OrderID, fulfillmentId: FulfillmentID) {
    self.orderId = orderId
    self.fulfillmentId = fulfillmentId
  }
}

/// Changes what is to be sent. It never reprices what was sold, and moves no money.
public struct EditOrder: Command {
  /// What a line's quantity is to be.
  public struct Quantity: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("lineId", "The order's line."),
      Field("quantity", "Its new quantity. More units make a line of their own.", .range(0...Limits.lineQuantity)),
    ]

    public var lineId: LineID
    public var quantity: Int

    public init(lineId: LineID, quantity: Int) {
      self.lineId = lineId
      self.quantity = quantity
    }
  }

  public static let declaration: Declaration<Order> = .init(
    "order.edit", "Adds, removes or swaps unsent units, and leaves a balance.", permission: .editOrders,
    route: Route(.post, "/v1/admin/orders/{orderId}/edits"))
  public static let fields: [Field] = [
    .orderId, Field("lines", "The lines that change.", .count(0...Limits.cartLines)),
    Field("add", "What joins, at today's price and with no promotion.", .count(0...Limits.cartLines)), .reason, .notify,
    .preview, .version,
    Field("keepDiscounts", "Whether units that replace as many of the same product and price cost what those did."),
  ]

  public var orderId: OrderID
  public var keepDiscounts: Bool?
  public var lines: [Quantity]?
  public var add: [Order.Addition]?
  public var reason: String?
  public var notify: Bool?
  public var preview: Bool?
  public var version: Int?

  public init(
    orderId: OrderID, lines: [Quantity]? = nil, add: [Order.Addition]? = nil, reason: String? = nil,
    notify: Bool? = nil, preview: Bool? = nil, version: Int? = nil, keepDiscounts: Bool? = nil
  ) {
    self.keepDiscounts = keepDiscounts
    self.orderId = orderId
    self.lines = lines
    self.add = add
    self.reason = reason
    self.notify = notify
    self.preview = preview
    self.version = version
  }
}
