import Models

extension Contract {
  /// Cart's messages.
  public static let cart: Contract = Contract(
    feature: "Cart",
    requests: [
      CreateCart.self, GetCart.self, GetSavedCart.self, WatchCart.self, UpdateCart.self, AddCartItem.self,
      SetCartQuantity.self,
      ClearCart.self, ApplyCode.self, RemoveCode.self, EstimateCart.self,
    ], events: [CartGivenUp.self])
}

extension Field {
  static let cartId: Field = Field("cartId", "The cart.")
  fileprivate static let variant: Field = Field("variant", "A variant's id or SKU.")
  fileprivate static let quantity: Field = Field("quantity", "How many; 1 if absent.", .range(1...Limits.lineQuantity))
  fileprivate static let code: Field = Field(
    "code", "A promotion's code; case and outer spaces do not matter.", .length(1...255))
  fileprivate static let source: Field = Field("source", "Where in the shop it was added.")
}

/// Starts a cart.
public struct CreateCart: Command {
  public static let declaration: Declaration<Cart> = .init(
    "cart.create", "Starts a cart, empty or with items.", access: .anyone, route: Route(.post, "/v1/carts", status: 201)
  )
  public static let fields: [Field] = [
    Field("market", "The market to price it for; default if absent."),
    Field("items", "What to put in it.", .count(0...Limits.cartLines)),
    .metadata,
  ]

  /// Some units of a variant.
  public struct Item: FieldsDescribed {
    public static let fields: [Field] = [.variant, .quantity, .source]

    public var variant: VariantReference
    public var quantity: Int?
    public var source: String?

    public init(variant: VariantReference, quantity: Int? = nil, source: String? = nil) {
      self.variant = variant
      self.quantity = quantity
      self.source = source
    }
  }

  public var market: MarketID?
  public var items: [Item]?
  public var metadata: [String: String]?

  public init(market: MarketID? = nil, items: [Item]? = nil, metadata: [String: String]? = nil) {
    self.market = market
    self.items = items
    self.metadata = metadata
  }
}

/// Reads a cart.
public struct GetCart: Query {
  public static let declaration: Declaration<Cart> = .init(
    "cart.get", "Shows a cart at today's prices.", access: .anyone, route: Route(.get, "/v1/carts/{cartId}"))
  public static let fields: [Field] = [.cartId]

  public var cartId: CartID

  public init(cartId: CartID) {
    self.cartId = cartId
  }
}

/// Reads the cart that follows a customer from device to device: the last one made, or brought, while signed in.
public struct GetSavedCart: Query {
  public static let declaration: Declaration<Cart> = .init(
    "cart.current", "Shows your saved cart.", access: .customer, route: Route(.get, "/v1/customer/cart"))

  public init() {}
}

/// Follows a cart.
public struct WatchCart: Watch {
  public static let declaration: Declaration<Cart> = .init(
    "cart.watch", "Shows a cart now, and again whenever it changes.", access: .anyone,
    route: Route(.get, "/v1/carts/{cartId}/events"))
  public static let fields: [Field] = [.cartId]

  public var cartId: CartID

  public init(cartId: CartID) {
    self.cartId = cartId
  }

  public var topic: String { "cart:\(cartId)" }
}

/// Changes what a cart has apart from its lines.
public struct UpdateCart: Command {
  public static let declaration: Declaration<Cart> = .init(
    "cart.update", "Moves a cart to another market, or replaces its metadata.", access: .anyone,
    route: Route(.patch, "/v1/carts/{cartId}"))
  public static let fields: [Field] = [.cartId, Field("market", "The market to price it for."), .metadata]

  public var cartId: CartID
  public var market: Patch<MarketID>?
  public var metadata: Patch<[String: String]>?

  public init(cartId: CartID, market: Patch<MarketID>? = nil, metadata: Patch<[String: String]>? = nil) {
    self.cartId = cartId
    self.market = market
    self.metadata = metadata
  }
}

/// Puts units in a cart.
public struct AddCartItem: Command {
  public static let declaration: Declaration<Cart> = .init(
    "cart.addItem", "Adds units of a variant to a cart.", access: .anyone,
    route: Route(.post, "/v1/carts/{cartId}/items"))
  public static let fields: [Field] = [.cartId, .variant, .quantity, .source]

  public var cartId: CartID
  public var variant: VariantReference
  public var quantity: Int?
  public var source: String?

  public init(cartId: CartID, variant: VariantReference, quantity: Int? = nil, source: String? = nil) {
    self.cartId = cartId
    self.variant = variant
    self.quantity = quantity
    self.source = source
  }
}

/// Creates, changes or removes a line.
public struct SetCartQuantity: Command {
  public static let declaration: Declaration<Cart> = .init(
    "cart.setQuantity", "Sets how many of a variant a cart has.", access: .anyone,
    route: Route(.put, "/v1/carts/{cartId}/items/{variant}"))
  public static let fields: [Field] = [
    .cartId, .variant, Field("quantity", "How many; 0 removes the line.", .range(0...Limits.lineQuantity)), .source,
  ]

  public var cartId: CartID
  public var variant: VariantReference
  public var quantity: Int
  public var source: String?

  public init(cartId: CartID, variant: VariantReference, quantity: Int, source: String? = nil) {
    self.cartId = cartId
    self.variant = variant
    self.quantity = quantity
    self.source = source
  }
}

/// Empties a cart.
public struct ClearCart: Command {
  public static let declaration: Declaration<Cart> = .init(
    "cart.clear", "Removes every line from a cart.", access: .anyone, route: Route(.delete, "/v1/carts/{cartId}/items"))
  public static let fields: [Field] = [.cartId]

  public var cartId: CartID

  public init(cartId: CartID) {
    self.cartId = cartId
  }
}

/// Enters a promotion's code. One that does not apply is refused, with the reason.
public struct ApplyCode: Command {
  public static let declaration: Declaration<Cart> = .init(
    "cart.applyCode", "Applies a promotion's code to a cart.", access: .anyone,
    route: Route(.post, "/v1/carts/{cartId}/codes"), rateLimit: .code)
  public static let fields: [Field] = [.cartId, .code]

  public var cartId: CartID
  public var code: String

  public init(cartId: CartID, code: String) {
    self.cartId = cartId
    self.code = code
  }
}

/// Takes a code off.
public struct RemoveCode: Command {
  public static let declaration: Declaration<Cart> = .init(
    "cart.removeCode", "Takes a code off a cart.", access: .anyone,
    route: Route(.delete, "/v1/carts/{cartId}/codes/{code}"))
  public static let fields: [Field] = [.cartId, .code]

  public var cartId: CartID
  public var code: String

  public init(cartId: CartID, code: String) {
    self.cartId = cartId
    self.code = code
  }
}
