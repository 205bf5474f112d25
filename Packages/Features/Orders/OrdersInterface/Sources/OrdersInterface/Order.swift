import Models

/// What was sold, at the price that it was sold for.
public struct Order: PlainCodable, Equatable, Sendable {
  /// One variant.
  public struct Line: PlainCodable, Equatable, Sendable {
    public var id: LineID
    public var variantId: VariantID
    public var sku: String?
    public var title: String
    public var options: [VariantOption]
    public var source: String?
    public var quantity: Int
    public var unitPrice: Money
    public var subtotal: Money
    public var discount: Money
    public var discounts: [Discount]
    public var tax: Money
    public var total: Money
    public var fulfilledQuantity: Int
    public var refundedQuantity: Int
    /// What is left to send.
    public var unfulfilledQuantity: Int
    /// Its tax by rate. An order that was placed with 0.1.0 has none.
    public var taxes: [Tax]?
    /// Whether each unit is a gift card. They are mailed, and count as sent, once the order is paid in full.
    public var giftCard: Bool?
    /// Whether it is in no catalog. Its `variantId` then names nothing.
    public var custom: Bool?
    /// Those in returns that are not yet settled.
    public var returningQuantity: Int?

    public init(
      id: LineID, variantId: VariantID, sku: String? = nil, title: String, options: [VariantOption],
      source: String? = nil, quantity: Int, unitPrice: Money, subtotal: Money, discount: Money, discounts: [Discount],
      tax: Money, total: Money, fulfilledQuantity: Int = 0, refundedQuantity: Int = 0, unfulfilledQuantity: Int,
      taxes: [Tax]? = nil, giftCard: Bool? = nil, custom: Bool? = nil, returningQuantity: Int? = nil
    ) {
      self.id = id
      self.variantId = variantId
      self.sku = sku
      self.title = title
      self.options = options
      self.source = source
      self.quantity = quantity
      self.unitPrice = unitPrice
      self.subtotal = subtotal
      self.discount = discount
      self.discounts = discounts
      self.tax = tax
      self.total = total
      self.fulfilledQuantity = fulfilledQuantity
      self.refundedQuantity = refundedQuantity
      self.unfulfilledQuantity = unfulfilledQuantity
      self.taxes = taxes
      self.giftCard = giftCard
      self.custom = custom
      self.returningQuantity = returningQuantity
    }
  }

  public var id: OrderID
  /// Short and rising, for people. There may be gaps.
  public var number: Int
  public var status: Status
  public var paymentStatus: PaymentStatus
  public var fulfillmentStatus: FulfillmentStatus
  public var placedAt: Timestamp
  /// A guest's order has none.
  public var customerId: CustomerID?
  /// Empty once the customer has been erased.
  public var email: String
  public var shippingAddress: Address?
  public var billingAddress: Address?
  public var shippingMethod: String?
  /// What the method was called when it was chosen.
  public var shippingMethodName: String?
  public var market: MarketID
  public var currency: Currency
  public var pricesIncludeTax: Bool
  public var lines: [Line]
  public var promotions: [Discount]
  public var taxes: [Tax]
  public var totals: Totals
  public var paid: Money
  /// The refunds that the provider has accepted.
  public var refunded: Money
  public var paymentId: PaymentID?
  public var paymentProvider: ProviderID?
  /// How to pay, while a `manual` payment is pending.
  public var paymentInstructions: String?
  /// When the order cancels itself, while it is neither paid nor fulfilled.
  public var paymentDueAt: Timestamp?
  public var fulfillments: [Fulfillment]
  public var refunds: [Refund]
  public var disputes: [Dispute]
  /// Oldest first.
  public var timeline: [TimelineEntry]
  public var metadata: [String: String]
  /// What the buyer wrote at checkout.
  public var customerNote: String?
  /// The one that the buyer shopped in, and is written to in.
  public var language: String?
  /// Rises with each change. Only a copy that 0.1.0 stored lacks this and the next three.
  public var version: Int?
  public var updatedAt: Timestamp?
  /// What it is paid with.
  public var tenders: [Tender]?
  /// In minor units. Above zero the buyer owes it, and below zero the shop does.
  public var balance: Int?
  /// Oldest first. `lines` and `totals` are as they have left them.
  public var edits: [Edit]?
  public var returns: [Return]?
  /// The merchant's own. The buyer is shown neither this, `privateMetadata` nor any `reason` of the merchant's.
  public var note: String?
  public var privateMetadata: [String: String]?
  /// What the merchant should know of the change that this answers.
  public var warnings: [String]?
  /// Where the buyer collects it.
  public var pickup: PickupPlace?
  /// When they were told that they can.
  public var readyAt: Timestamp?
  public var business: Business?
  /// If the provider is `manual`. An order that 0.1.0 placed does not know.
  public var paymentWay: ManualWay?

  public init(
    id: OrderID, number: Int, status: Status, paymentStatus: PaymentStatus, fulfillmentStatus: FulfillmentStatus,
    placedAt: Timestamp, customerId: CustomerID? = nil, email: String, shippingAddress: Address? = nil,
    billingAddress: Address? = nil,
    shippingMethod: String? = nil, shippingMethodName: String? = nil, market: MarketID, currency: Currency,
    pricesIncludeTax: Bool, lines: [Line],
    promotions: [Discount], taxes: [Tax], totals: Totals, paid: Money, refunded: Money = 0, paymentId: PaymentID? = nil,
    paymentProvider: ProviderID? = nil, paymentInstructions: String? = nil, paymentDueAt: Timestamp? = nil,
    fulfillments: [Fulfillment] = [], refunds: [Refund] = [], disputes: [Dispute] = [], timeline: [TimelineEntry] = [],
    metadata: [String: String], customerNote: String? = nil, language: String? = nil, version: Int? = nil,
    updatedAt: Timestamp? = nil, tenders: [Tender]? = nil, balance: Int? = nil, edits: [Edit]? = nil,
    returns: [Return]? = nil, note: String? = nil, privateMetadata: [String: String]? = nil, warnings: [String]? = nil,
    pickup: PickupPlace? = nil, readyAt: Timestamp? = nil, business: Business? = nil, paymentWay: ManualWay? = nil
  ) {
    self.paymentWay = paymentWay
    self.business = business
    self.id = id
    self.number = number
    self.status = status
    self.paymentStatus = paymentStatus
    self.fulfillmentStatus = fulfillmentStatus
    self.placedAt = placedAt
    self.customerId = customerId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.shippingMethod = shippingMethod
    self.shippingMethodName = shippingMethodName
    self.market = market
    self.currency = currency
    self.pricesIncludeTax = pricesIncludeTax
    self.lines = lines
    self.promotions = promotions
    self.taxes = taxes
    self.totals = totals
    self.paid = paid
    self.refunded = refunded
    self.paymentId = paymentId
    self.paymentProvider = paymentProvider
    self.paymentInstructions = paymentInstructions
    self.paymentDueAt = paymentDueAt
    self.fulfillments = fulfillments
    self.refunds = refunds
    self.disputes = disputes
    self.timeline = timeline
    self.metadata = metadata
    self.customerNote = customerNote
    self.language = language
    self.version = version
    self.updatedAt = updatedAt
    self.tenders = tenders
    self.balance = balance
    self.edits = edits
    self.returns = returns
    self.note = note
    self.privateMetadata = privateMetadata
    self.warnings = warnings
    self.pickup = pickup
    self.readyAt = readyAt
  }
}

extension Order.Line: TitledLine {}

extension Order: Versioned {
  public var currentVersion: Int? { version }
}
