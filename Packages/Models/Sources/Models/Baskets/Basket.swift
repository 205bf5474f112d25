/// What a shopper has picked, before it is priced.
public struct Basket: Equatable, Sendable {
  /// Goods or a service that the catalog does not have.
  public struct Custom: Codable, Equatable, Sendable {
    public var title: String
    public var taxClass: String
    public var requiresShipping: Bool

    public init(title: String, taxClass: String, requiresShipping: Bool) {
      self.title = title
      self.taxClass = taxClass
      self.requiresShipping = requiresShipping
    }
  }

  /// What the merchant has decided for a basket that they made.
  public struct Terms: Codable, Equatable, Sendable {
    /// Off all but gift cards. It counts in place of `amountOff`.
    public var percentOff: Percent?
    public var amountOff: Money?
    /// In place of the market's shipping methods.
    public var shippingPrice: Money?
    /// Whether the goods are handed over, so that nothing is shipped.
    public var isPickedUp: Bool
    /// For additions to an order: whether prices lose their tax, whatever group the customer is in by now.
    public var isNetted: Bool?

    public init(
      percentOff: Percent? = nil, amountOff: Money? = nil, shippingPrice: Money? = nil, isPickedUp: Bool = false
    ) {
      self.percentOff = percentOff
      self.amountOff = amountOff
      self.shippingPrice = shippingPrice
      self.isPickedUp = isPickedUp
    }
  }

  /// Some units of one variant.
  public struct Line: Equatable, Sendable {
    public var id: LineID
    public var variantId: VariantID
    public var quantity: Int
    /// Where in the shop it was added.
    public var source: String?
    /// A price that the merchant has set, in place of the catalog's.
    public var unitPrice: Money?
    /// What it is, if it is in no catalog. Its `variantId` then names nothing.
    public var custom: Custom?

    public init(
      id: LineID, variantId: VariantID, quantity: Int, source: String? = nil, unitPrice: Money? = nil,
      custom: Custom? = nil
    ) {
      self.id = id
      self.variantId = variantId
      self.quantity = quantity
      self.source = source
      self.unitPrice = unitPrice
      self.custom = custom
    }
  }

  public var cartId: CartID
  public var market: MarketID
  public var lines: [Line]
  /// Normalised, in the order in which they were entered.
  public var codes: [String]
  public var metadata: [String: String]
  /// Whose it is; a guest's is nobody's.
  public var customerId: CustomerID?
  /// A basket with terms of the merchant's gets no promotion.
  public var terms: Terms?

  public init(
    cartId: CartID, market: MarketID, lines: [Line], codes: [String] = [], metadata: [String: String] = [:],
    customerId: CustomerID? = nil, terms: Terms? = nil
  ) {
    self.cartId = cartId
    self.market = market
    self.lines = lines
    self.codes = codes
    self.metadata = metadata
    self.customerId = customerId
    self.terms = terms
  }
}
