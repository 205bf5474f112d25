import Models

extension Field {
  static let market: Field = Field("market", "The market's id.")
}

/// Creates a market, or replaces all that it has.
public struct PutMarket: Command {
  public static let declaration: Declaration<Market> = .init(
    "market.put", "Creates or replaces a market, with its tax rates and shipping.", permission: .shop,
    route: Route(.put, "/v1/admin/markets/{market}", readOnly: ["id"]))
  public static let fields: [Field] = [
    .market,
    Field("currency", "What its prices are in."),
    Field(
      "countries", "Where it sells; everywhere if absent. EU adds its members. Carts estimate tax for the first.",
      .count(1...250), .format(.countryOrZone)),
    Field("pricesIncludeTax", "Whether prices, fixed discounts and shipping have tax inside them; false if absent."),
    Field("taxRounding", "Where tax is rounded; total if absent."),
    Field("holdSeconds", "How long a checkout holds its stock; 600 if absent.", .range(1...86_400)),
    Field("taxRates", "Its taxes.", .count(0...1000)),
    Field("shippingMethods", "Its ways to ship. With none, it sells only what needs no shipping."),
    Field(
      "zones", "The places that its methods name. An address belongs to the narrowest that holds it.", .count(0...250)),
    Field("weightUnit", "In what the admin shows weights. Messages always have grams."),
  ]

  public var market: MarketID
  public var currency: Currency
  public var countries: [Country]?
  public var pricesIncludeTax: Bool?
  public var taxRounding: TaxRounding?
  public var holdSeconds: Int?
  public var taxRates: [TaxRate]?
  public var shippingMethods: [ShippingMethod]
  public var zones: [ShippingZone]?
  public var weightUnit: WeightUnit?

  public init(
    market: MarketID, currency: Currency, countries: [Country]? = nil, pricesIncludeTax: Bool? = nil,
    taxRounding: TaxRounding? = nil, holdSeconds: Int? = nil, taxRates: [TaxRate]? = nil,
    shippingMethods: [ShippingMethod], zones: [ShippingZone]? = nil, weightUnit: WeightUnit? = nil
  ) {
    self.market = market
    self.currency = currency
    self.countries = countries
    self.pricesIncludeTax = pricesIncludeTax
    self.taxRounding = taxRounding
    self.holdSeconds = holdSeconds
    self.taxRates = taxRates
    self.shippingMethods = shippingMethods
    self.zones = zones
    self.weightUnit = weightUnit
  }
}

/// Reads a market.
public struct GetMarket: Query {
  public static let declaration: Declaration<Market> = .init(
    "market.get", "Shows a market.", permission: .shop, route: Route(.get, "/v1/admin/markets/{market}"))
  public static let fields: [Field] = [.market]

  public var market: MarketID

  public init(market: MarketID) {
    self.market = market
  }
}

/// Lists markets.
public struct ListMarkets: Query {
  public static let declaration: Declaration<Page<Market>> = .init(
    "market.list", "Lists markets by id.", permission: .shop, route: Route(.get, "/v1/admin/markets"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Removes a market.
public struct DeleteMarket: Command {
  public static let declaration: Declaration<Done> = .init(
    "market.delete", "Removes a market. Its carts are priced for the default market from then on.",
    permission: .shop,
    route: Route(.delete, "/v1/admin/markets/{market}"))
  public static let fields: [Field] = [.market]

  public var market: MarketID

  public init(market: MarketID) {
    self.market = market
  }
}
