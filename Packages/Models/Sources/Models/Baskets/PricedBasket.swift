/// A basket with every amount worked out. Checkout freezes one when payment starts, and the order keeps that copy.
///
/// It is stored and never sent: carts, checkouts and orders each show it in a type of their own.
public struct PricedBasket: PlainCodable, Equatable, Sendable {
  /// Why a line cannot be bought.
  public enum Obstacle: String, Codable, Sendable {
    /// Its product is a draft or is archived.
    case notOnSale
    /// It has no price in the market's currency, and counts as 0.
    case noPrice
    /// It would take the total beyond the largest amount, and counts as 0.
    case tooLarge
  }

  /// One variant, and what it comes to.
  public struct Line: PlainCodable, Equatable, Sendable {
    public var id: LineID
    public var variantId: VariantID
    public var sku: String?
    public var title: String
    public var options: [VariantOption]
    public var source: String?
    public var requiresShipping: Bool
    public var obstacle: Obstacle?
    public var quantity: Int
    public var unitPrice: Money
    public var subtotal: Money
    public var discount: Money
    public var discounts: [Discount]
    public var tax: Money
    public var total: Money
    /// Its tax by rate. A basket that 0.1.0 stored has none.
    public var taxes: [Tax]?
    /// Whether each unit is a gift card, worth the unit price.
    public var isGiftCard: Bool?
    /// Whether it is in no catalog, and so has no stock.
    public var isCustom: Bool?

    public init(
      id: LineID, variantId: VariantID, sku: String? = nil, title: String, options: [VariantOption] = [],
      source: String? = nil, requiresShipping: Bool = true, obstacle: Obstacle? = nil, quantity: Int, unitPrice: Money,
      subtotal: Money, discount: Money = 0, discounts: [Discount] = [], tax: Money = 0, total: Money,
      taxes: [Tax]? = nil, isGiftCard: Bool? = nil, isCustom: Bool? = nil
    ) {
      self.id = id
      self.variantId = variantId
      self.sku = sku
      self.title = title
      self.options = options
      self.source = source
      self.requiresShipping = requiresShipping
      self.obstacle = obstacle
      self.quantity = quantity
      self.unitPrice = unitPrice
      self.subtotal = subtotal
      self.discount = discount
      self.discounts = discounts
      self.tax = tax
      self.total = total
      self.taxes = taxes
      self.isGiftCard = isGiftCard
      self.isCustom = isCustom
    }

    /// The line as a message names it: its SKU, or else its title and options.
    public var label: String { sku ?? options.label(after: title) }
  }

  public var market: MarketID
  public var currency: Currency
  public var pricesIncludeTax: Bool
  public var lines: [Line]
  public var totals: Totals
  public var taxes: [Tax]
  /// The part of `totals.tax` that is on shipping.
  public var shippingTax: Money
  public var shippingOptions: [ShippingOption]
  public var shippingMethod: String?
  /// Each promotion that took something off, with all that it took, shipping included.
  public var promotions: [Discount]
  public var codes: [CodeStatus]
  /// `shippingTax` by rate. A basket that 0.1.0 stored has none.
  public var shippingTaxes: [Tax]?
  /// Where it was taxed, if the buyer gave that and no address.
  public var taxPlace: Locality?
  /// Why it cannot be shipped: the weight of its `lines`, or that zones need the address's `region`.
  public var hindrance: Problem.FieldError?
  /// `region` or `postcode`, if the buyer has not given it and their tax depends on it.
  public var missingForTax: String?
  /// Whether its goods are handed over, and not shipped.
  public var isPickedUp: Bool?
  /// Where the buyer has chosen to collect them.
  public var pickup: PickupPlace?
  public var business: Business?
  /// Whether its market's prices include tax, and it has had that taken out.
  public var isNetted: Bool?
  /// The fewest of a variant that the customer's group may order.
  public var minQuantity: Int?
  /// If the group may pay on invoice, for how long.
  public var daysToPay: Int?

  public init(
    market: MarketID, currency: Currency, pricesIncludeTax: Bool = false, lines: [Line], totals: Totals,
    taxes: [Tax] = [], shippingTax: Money = 0, shippingOptions: [ShippingOption] = [], shippingMethod: String? = nil,
    promotions: [Discount] = [], codes: [CodeStatus] = [], shippingTaxes: [Tax]? = nil, taxPlace: Locality? = nil,
    hindrance: Problem.FieldError? = nil, missingForTax: String? = nil, isPickedUp: Bool? = nil,
    pickup: PickupPlace? = nil
  ) {
    self.market = market
    self.currency = currency
    self.pricesIncludeTax = pricesIncludeTax
    self.lines = lines
    self.totals = totals
    self.taxes = taxes
    self.shippingTax = shippingTax
    self.shippingOptions = shippingOptions
    self.shippingMethod = shippingMethod
    self.promotions = promotions
    self.codes = codes
    self.shippingTaxes = shippingTaxes
    self.taxPlace = taxPlace
    self.hindrance = hindrance
    self.missingForTax = missingForTax
    self.isPickedUp = isPickedUp
    self.pickup = pickup
  }

  /// Whether any line must be shipped.
  public var requiresShipping: Bool { lines.contains(where: \.requiresShipping) }

  /// How many gift cards it sells.
  public var giftCardCount: Int { lines.reduce(0) { $0 + ($1.isGiftCard == true ? $1.quantity : 0) } }
}
