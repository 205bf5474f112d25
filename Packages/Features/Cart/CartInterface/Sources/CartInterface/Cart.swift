import Models

/// What a shopper has picked, priced afresh on every reply. It has no shipping, and its tax is an estimate.
public struct Cart: PlainCodable, Equatable, Sendable {
  /// One variant. Lines stay in the order in which they were added.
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
    public var stockState: StockState
    /// The most that can be bought. It is given only once the line has reached it.
    public var available: Int?
    /// Its product's, unless that is no longer shown.
    public var handle: String?
    public var imageUrl: String?

    public init(
      id: LineID, variantId: VariantID, sku: String? = nil, title: String, options: [VariantOption],
      source: String? = nil, quantity: Int, unitPrice: Money, subtotal: Money, discount: Money, discounts: [Discount],
      tax: Money, total: Money, stockState: StockState, available: Int? = nil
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
      self.stockState = stockState
      self.available = available
    }
  }

  public var id: CartID
  /// Rises with each change.
  public var version: Int
  public var market: MarketID
  public var currency: Currency
  public var pricesIncludeTax: Bool
  public var lines: [Line]
  public var codes: [CodeStatus]
  public var promotions: [Discount]
  public var taxes: [Tax]
  public var totals: Totals
  public var metadata: [String: String]
  /// Whether any line must be shipped. It is absent while there is none that can be bought.
  public var requiresShipping: Bool?

  public init(
    id: CartID, version: Int, market: MarketID, currency: Currency, pricesIncludeTax: Bool, lines: [Line],
    codes: [CodeStatus], promotions: [Discount], taxes: [Tax], totals: Totals, metadata: [String: String],
    requiresShipping: Bool? = nil
  ) {
    self.id = id
    self.version = version
    self.market = market
    self.currency = currency
    self.pricesIncludeTax = pricesIncludeTax
    self.lines = lines
    self.codes = codes
    self.promotions = promotions
    self.taxes = taxes
    self.totals = totals
    self.metadata = metadata
    self.requiresShipping = requiresShipping
  }
}

/// Whether a line can be bought as it stands.
public struct StockState: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// It can, and so could more.
  public static let available: Self = "available"
  /// It can, and it takes the last units.
  public static let atLimit: Self = "atLimit"
  /// Fewer are left than it asks for.
  public static let insufficient: Self = "insufficient"
  /// None are left, or the variant is no longer for sale.
  public static let unavailable: Self = "unavailable"
  public static let known: [Self] = [available, atLimit, insufficient, unavailable]
}

extension Cart.Line: TitledLine {}
