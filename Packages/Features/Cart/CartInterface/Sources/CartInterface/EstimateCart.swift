import Models

/// What a cart would come to at one place.
public struct CartEstimate: Codable, Equatable, Sendable {
  public var currency: Currency
  public var pricesIncludeTax: Bool
  /// The cheapest first. There are none if nothing ships.
  public var shippingOptions: [ShippingOption]
  /// The one that `totals` counts.
  public var shippingMethod: String?
  public var taxes: [Tax]
  public var totals: Totals
  /// With what each takes off shipping too.
  public var promotions: [Discount] = []

  public init(
    currency: Currency, pricesIncludeTax: Bool, shippingOptions: [ShippingOption], shippingMethod: String? = nil,
    taxes: [Tax], totals: Totals
  ) {
    self.currency = currency
    self.pricesIncludeTax = pricesIncludeTax
    self.shippingOptions = shippingOptions
    self.shippingMethod = shippingMethod
    self.taxes = taxes
    self.totals = totals
  }
}

/// Prices a cart for a place. It holds nothing and changes nothing.
public struct EstimateCart: Query {
  public static let declaration: Declaration<CartEstimate> = .init(
    "cart.estimate", "Shows a cart's shipping and tax at a place, before any checkout.", access: .anyone,
    route: Route(.post, "/v1/carts/{cartId}/estimate"))
  public static let fields: [Field] =
    [
      .cartId,
      Field("shippingMethod", "One of the options; the usual one if it is absent or not offered.", .length(1...255)),
    ] + Locality.fields

  public var cartId: CartID
  public var country: Country
  public var region: String?
  public var postcode: String?
  public var shippingMethod: String?

  public init(cartId: CartID, country: Country, region: String? = nil, postcode: String? = nil) {
    self.cartId = cartId
    self.country = country
    self.region = region
    self.postcode = postcode
  }
}
