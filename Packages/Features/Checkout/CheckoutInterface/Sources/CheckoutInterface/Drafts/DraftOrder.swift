import CoreServicesInterface
import Models

/// Names a draft order. Whoever knows it can read the draft, and pay for it.
public struct DraftID: RandomID, SQLConvertible {
  public static let prefix: String = "draft"

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// An order that the merchant puts together for a buyer. It holds no stock until its checkout starts.
public struct DraftOrder: Codable, Equatable, Sendable {
  /// How far a draft has come.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let open: Self = "open"
    public static let sent: Self = "sent"
    public static let completed: Self = "completed"
    public static let canceled: Self = "canceled"
    public static let known: [Self] = [open, sent, completed, canceled]

    /// Whether it can still be changed, and paid for.
    public var isLive: Bool { self == .open || self == .sent }
  }

  /// Some units of a variant, or of something that the catalog does not have.
  public struct Item: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("variant", "A variant's id or SKU. Without one, it is a custom item."),
      Field("quantity", "How many; 1 if absent.", .range(1...Limits.lineQuantity)),
      Field(
        "unitPrice", "In place of the catalog's, with or without tax as the market's are. A custom item needs one."),
      Field("title", "A custom item's.", .length(1...255)),
      Field("taxClass", "A custom item's; standard if absent.", .length(1...64)),
      Field("requiresShipping", "Whether a custom item has to be sent; false if absent."),
    ]

    public var variant: VariantReference?
    public var quantity: Int?
    public var unitPrice: Money?
    public var title: String?
    public var taxClass: String?
    public var requiresShipping: Bool?

    public init(
      variant: VariantReference? = nil, quantity: Int? = nil, unitPrice: Money? = nil, title: String? = nil,
      taxClass: String? = nil, requiresShipping: Bool? = nil
    ) {
      self.variant = variant
      self.quantity = quantity
      self.unitPrice = unitPrice
      self.title = title
      self.taxClass = taxClass
      self.requiresShipping = requiresShipping
    }
  }

  public var id: DraftID
  /// Short and rising, for people. It is not the number of its order.
  public var number: Int
  public var status: Status
  public var version: Int
  /// What `checkout.start` takes, to pay for it.
  public var cartId: CartID
  /// The path of the page on which its buyer pays.
  public var paymentPath: String
  public var customerId: CustomerID?
  public var email: String?
  public var shippingAddress: Address?
  public var billingAddress: Address?
  public var taxPlace: Locality?
  /// As they were given, in the order of `lines`.
  public var items: [Item]
  public var percentOff: Percent?
  public var amountOff: Money?
  public var pickup: Bool
  public var shippingPrice: Money?
  public var shippingMethod: String?
  public var shippingOptions: [ShippingOption]
  public var requiresShipping: Bool
  public var market: MarketID
  public var currency: Currency
  public var pricesIncludeTax: Bool
  /// Priced as of now, until it is completed.
  public var lines: [Checkout.Line]
  public var taxes: [Tax]
  public var totals: Totals
  /// What would keep it from being paid for now, such as too little stock. The buyer is shown neither this nor `note`.
  public var warnings: [String]
  public var note: String?
  public var language: String?
  public var orderId: OrderID?
  public var createdAt: Timestamp

  public init(
    id: DraftID, number: Int, status: Status, version: Int, cartId: CartID, paymentPath: String,
    customerId: CustomerID? = nil, email: String? = nil, shippingAddress: Address? = nil,
    billingAddress: Address? = nil, taxPlace: Locality? = nil, items: [Item], percentOff: Percent? = nil,
    amountOff: Money? = nil, pickup: Bool = false, shippingPrice: Money? = nil, shippingMethod: String? = nil,
    shippingOptions: [ShippingOption] = [], requiresShipping: Bool, market: MarketID, currency: Currency,
    pricesIncludeTax: Bool, lines: [Checkout.Line], taxes: [Tax], totals: Totals, warnings: [String] = [],
    note: String? = nil, language: String? = nil, orderId: OrderID? = nil, createdAt: Timestamp
  ) {
    self.id = id
    self.number = number
    self.status = status
    self.version = version
    self.cartId = cartId
    self.paymentPath = paymentPath
    self.customerId = customerId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.taxPlace = taxPlace
    self.items = items
    self.percentOff = percentOff
    self.amountOff = amountOff
    self.pickup = pickup
    self.shippingPrice = shippingPrice
    self.shippingMethod = shippingMethod
    self.shippingOptions = shippingOptions
    self.requiresShipping = requiresShipping
    self.market = market
    self.currency = currency
    self.pricesIncludeTax = pricesIncludeTax
    self.lines = lines
    self.taxes = taxes
    self.totals = totals
    self.warnings = warnings
    self.note = note
    self.language = language
    self.orderId = orderId
    self.createdAt = createdAt
  }
}

/// A draft has gone with its erased buyer. Whoever has a copy of it should forget that too.
public struct DraftOrderErased: Event, Equatable {
  public static let name: String = "draft.erased"

  public var draftId: DraftID

  public init(draftId: DraftID) {
    self.draftId = draftId
  }
}

/// A draft's buyer is to be mailed its link.
public struct DraftOrderSent: Event, Equatable {
  public static let name: String = "draft.sent"

  public var draftId: DraftID

  public init(draftId: DraftID) {
    self.draftId = draftId
  }
}

extension DraftOrder: Versioned {
  public var currentVersion: Int? { version }
}
