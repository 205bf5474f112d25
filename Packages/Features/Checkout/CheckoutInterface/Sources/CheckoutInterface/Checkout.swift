import Models

/// The way from a cart to an order. While it is open it follows the cart; once payment starts it is frozen.
public struct Checkout: PlainCodable, Equatable, Sendable {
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

    public init(
      id: LineID, variantId: VariantID, sku: String? = nil, title: String, options: [VariantOption],
      source: String? = nil, quantity: Int, unitPrice: Money, subtotal: Money, discount: Money, discounts: [Discount],
      tax: Money, total: Money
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
    }
  }

  /// How far a checkout has come.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let open: Self = "open"
    /// The provider has been asked, and has not yet answered.
    public static let paying: Self = "paying"
    /// The shopper must take the `nextAction`, then complete again.
    public static let requiresAction: Self = "requiresAction"
    public static let completed: Self = "completed"
    public static let canceled: Self = "canceled"
    public static let known: [Self] = [open, paying, requiresAction, completed, canceled]
  }

  public var id: CheckoutID
  public var cartId: CartID
  public var status: Status
  public var email: String
  public var shippingAddress: Address?
  public var billingAddress: Address?
  public var requiresShipping: Bool
  public var shippingOptions: [ShippingOption]
  public var shippingMethod: String?
  public var market: MarketID
  public var currency: Currency
  public var pricesIncludeTax: Bool
  public var lines: [Line]
  public var codes: [CodeStatus]
  public var promotions: [Discount]
  public var taxes: [Tax]
  public var totals: Totals
  /// Absent once the hold has lapsed. The checkout can still complete, if the stock is still there.
  public var holdExpiresAt: Timestamp?
  public var nextAction: NextAction?
  /// Why the latest payment was declined, until another starts.
  public var declineReason: String?
  public var orderId: OrderID?
  /// Put it in a `returnUrl`, so that `checkout.return` can find the checkout from any browser.
  public var returnKey: String?
  public var taxPlace: Locality?
  /// `region` or `postcode`, if the address lacks it and its tax depends on it. Ask the buyer before they pay.
  public var missingForTax: String?
  public var note: String?
  public var language: String?
  /// In the order in which they are spent.
  public var giftCards: [GiftCardUse]?
  /// The total less its gift cards. Only a reply that 0.1.0 stored lacks it.
  public var amountDue: Money?
  /// The draft order that it pays for, whose lines the buyer cannot change.
  public var draftId: DraftID?
  /// Where the buyer collects the goods, which are then not shipped.
  public var pickup: PickupPlace?
  public var business: Business?
  /// If the customer may pay on invoice, for how many days. The provider is `manual`, and the token `invoice`.
  public var daysToPay: Int?

  public init(
    id: CheckoutID, cartId: CartID, status: Status, email: String, shippingAddress: Address? = nil,
    billingAddress: Address? = nil, requiresShipping: Bool, shippingOptions: [ShippingOption],
    shippingMethod: String? = nil, market: MarketID, currency: Currency, pricesIncludeTax: Bool, lines: [Line],
    codes: [CodeStatus], promotions: [Discount], taxes: [Tax], totals: Totals, holdExpiresAt: Timestamp? = nil,
    nextAction: NextAction? = nil, declineReason: String? = nil, orderId: OrderID? = nil, returnKey: String? = nil,
    taxPlace: Locality? = nil, missingForTax: String? = nil, note: String? = nil, language: String? = nil,
    giftCards: [GiftCardUse]? = nil, amountDue: Money? = nil, draftId: DraftID? = nil, pickup: PickupPlace? = nil
  ) {
    self.id = id
    self.cartId = cartId
    self.status = status
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.requiresShipping = requiresShipping
    self.shippingOptions = shippingOptions
    self.shippingMethod = shippingMethod
    self.market = market
    self.currency = currency
    self.pricesIncludeTax = pricesIncludeTax
    self.lines = lines
    self.codes = codes
    self.promotions = promotions
    self.taxes = taxes
    self.totals = totals
    self.holdExpiresAt = holdExpiresAt
    self.nextAction = nextAction
    self.declineReason = declineReason
    self.orderId = orderId
    self.returnKey = returnKey
    self.taxPlace = taxPlace
    self.missingForTax = missingForTax
    self.note = note
    self.language = language
    self.giftCards = giftCards
    self.amountDue = amountDue
    self.draftId = draftId
    self.pickup = pickup
  }
}

extension Checkout.Line: TitledLine {}

extension Checkout: SecretBearing {
  /// Whether its action has a secret, or should have. Only a page that needs none is the same at every repeat.
  public var holdsSecret: Bool { nextAction.map { $0.url == nil || $0.withoutSecrets != $0 } ?? false }
}

/// How a checkout stands for a shopper who is back from paying. The ids open no more than they would otherwise.
public struct CheckoutReturn: PlainCodable, Equatable, Sendable {
  public var checkoutId: CheckoutID
  public var status: Checkout.Status
  public var orderId: OrderID?

  public init(checkoutId: CheckoutID, status: Checkout.Status, orderId: OrderID? = nil) {
    self.checkoutId = checkoutId
    self.status = status
    self.orderId = orderId
  }
}
