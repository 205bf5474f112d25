import Models

/// An order of the earlier shop. It is only history: no stock, money, mail, invoice or report knows of it.
public struct PastOrder: Codable, Equatable, Sendable {
  /// One item.
  public struct Line: Codable, Equatable, Sendable {
    public var title: String
    public var sku: String?
    public var quantity: Int
    public var unitPrice: Money

    public init(title: String, sku: String? = nil, quantity: Int, unitPrice: Money) {
      self.title = title
      self.sku = sku
      self.quantity = quantity
      self.unitPrice = unitPrice
    }
  }

  /// One tax, as the earlier shop named it.
  public struct Tax: Codable, Equatable, Sendable {
    public var name: String
    public var amount: Money

    public init(name: String, amount: Money) {
      self.name = name
      self.amount = amount
    }
  }

  public var id: String
  /// Such as `#1001`. The shop's own numbers are another series.
  public var name: String
  public var placedAt: Timestamp
  public var currency: Currency
  public var totals: Totals
  public var lines: [Line]
  public var taxes: [Tax] = []
  public var refunded: Money = 0
  /// These two are in the earlier shop's words.
  public var paymentStatus: String?
  public var fulfillmentStatus: String?
  public var canceledAt: Timestamp?
  public var email: String?
  public var billingAddress: Address?
  public var shippingAddress: Address?
  public var shippingMethod: String?
  public var paymentMethod: String?
  public var discountCode: String?
  public var note: String?
  /// Its id in the earlier shop.
  public var earlierId: String?

  public init(
    id: String, name: String, placedAt: Timestamp, currency: Currency, totals: Totals, lines: [Line], taxes: [Tax] = [],
    refunded: Money = 0, paymentStatus: String? = nil, fulfillmentStatus: String? = nil, canceledAt: Timestamp? = nil,
    email: String? = nil, billingAddress: Address? = nil, shippingAddress: Address? = nil,
    shippingMethod: String? = nil, paymentMethod: String? = nil, discountCode: String? = nil, note: String? = nil
  ) {
    self.id = id
    self.name = name
    self.placedAt = placedAt
    self.currency = currency
    self.totals = totals
    self.lines = lines
    self.taxes = taxes
    self.refunded = refunded
    self.paymentStatus = paymentStatus
    self.fulfillmentStatus = fulfillmentStatus
    self.canceledAt = canceledAt
    self.email = email
    self.billingAddress = billingAddress
    self.shippingAddress = shippingAddress
    self.shippingMethod = shippingMethod
    self.paymentMethod = paymentMethod
    self.discountCode = discountCode
    self.note = note
  }
}

/// What the earlier shop knew of a customer, and an account has no place for.
public struct PastCustomer: Codable, Equatable, Sendable {
  public var firstName: String?
  public var lastName: String?
  public var phone: String?
  public var acceptsEmailMarketing: Bool?
  public var acceptsSMSMarketing: Bool?
  public var taxExempt: Bool?
  public var note: String?
  public var tags: String?

  public init(
    firstName: String? = nil, lastName: String? = nil, phone: String? = nil, acceptsEmailMarketing: Bool? = nil,
    acceptsSMSMarketing: Bool? = nil, taxExempt: Bool? = nil, note: String? = nil, tags: String? = nil
  ) {
    self.firstName = firstName
    self.lastName = lastName
    self.phone = phone
    self.acceptsEmailMarketing = acceptsEmailMarketing
    self.acceptsSMSMarketing = acceptsSMSMarketing
    self.taxExempt = taxExempt
    self.note = note
    self.tags = tags
  }
}

/// Reads that.
public struct GetPastCustomer: Query {
  public static let declaration: Declaration<PastCustomer> = .init(
    "pastCustomer.get", "Shows what was imported about a customer.", permission: .customers,
    route: Route(.get, "/v1/admin/customers/{customerId}/past"))
  public static let fields: [Field] = [Field("customerId", "The customer.")]

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}

/// Finds past orders.
public struct ListPastOrders: Query {
  public static let declaration: Declaration<Page<PastOrder>> = .init(
    "pastOrder.list", "Lists imported orders, newest first.", permission: .viewOrders,
    route: Route(.get, "/v1/admin/past-orders"))
  public static let fields: [Field] = [
    Field("query", "An order's name, a whole e-mail address, or part of a buyer's name."), .cursor, .limit,
  ]

  public var query: String?
  public var cursor: String?
  public var limit: Int?

  public init(query: String? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.query = query
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads a past order.
public struct GetPastOrder: Query {
  public static let declaration: Declaration<PastOrder> = .init(
    "pastOrder.get", "Shows an imported order.", permission: .viewOrders,
    route: Route(.get, "/v1/admin/past-orders/{pastOrderId}"))
  public static let fields: [Field] = [Field("pastOrderId", "The order.", .length(1...64))]

  public var pastOrderId: String

  public init(pastOrderId: String) {
    self.pastOrderId = pastOrderId
  }
}

/// Lists the signed-in customer's past orders, once their address is verified.
public struct ListOwnPastOrders: Query {
  public static let declaration: Declaration<Page<PastOrder>> = .init(
    "pastOrder.mine", "Lists your orders from the earlier shop, newest first.", access: .customer,
    route: Route(.get, "/v1/customer/past-orders"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Moving's part of `customer.export`.
public struct ExportCustomerPast: PersonalDataExport {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "moving.exportCustomer", "What was imported about a customer.")

  public var customerId: CustomerID
  public var verifiedEmail: String?

  public init(customerId: CustomerID, verifiedEmail: String? = nil) {
    self.customerId = customerId
    self.verifiedEmail = verifiedEmail
  }
}
