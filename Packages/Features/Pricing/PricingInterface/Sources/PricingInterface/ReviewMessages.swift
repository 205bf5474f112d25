import Models

/// Something about a market that is likely to cost the merchant tax or orders.
public struct MarketWarning: Codable, Equatable, Sendable {
  /// What it is about.
  public struct Topic: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let market: Self = "market"
    public static let tax: Self = "tax"
    public static let shipping: Self = "shipping"
    public static let known: [Self] = [market, tax, shipping]
  }

  public var market: MarketID
  public var topic: Topic
  public var detail: String

  public init(market: MarketID, topic: Topic, detail: String) {
    self.market = market
    self.topic = topic
    self.detail = detail
  }
}

/// Looks for gaps in markets' tax and shipping.
public struct ListMarketWarnings: Query {
  public static let declaration: Declaration<Page<MarketWarning>> = .init(
    "market.listWarnings", "Lists places and classes with no tax rate, weights with no way to ship, and the like.",
    permission: .shop, route: Route(.get, "/v1/admin/market-warnings"))
  public static let fields: [Field] = [Field("market", "Only this market's.")]

  public var market: MarketID?

  public init(market: MarketID? = nil) {
    self.market = market
  }
}

/// What a market's own rules make of an address. Modules' raters and calculators are not asked.
public struct AddressTrial: Codable, Equatable, Sendable {
  /// One of the country's rates.
  public struct Rate: Codable, Equatable, Sendable {
    public var name: String
    public var taxClass: String
    public var percent: Percent
    public var applies: Bool
    public var reason: String

    public init(name: String, taxClass: String, percent: Percent, applies: Bool, reason: String) {
      self.name = name
      self.taxClass = taxClass
      self.percent = percent
      self.applies = applies
      self.reason = reason
    }
  }

  /// One of the market's ways to ship.
  public struct Method: Codable, Equatable, Sendable {
    public var id: String
    public var name: String
    /// Absent if it is not on offer.
    public var price: Money?
    public var reason: String

    public init(id: String, name: String, price: Money? = nil, reason: String) {
      self.id = id
      self.name = name
      self.price = price
      self.reason = reason
    }
  }

  /// The address as it was understood.
  public var place: Locality
  /// Why a checkout to it would be refused, or would bear no tax.
  public var notes: [String]
  public var rates: [Rate]
  public var methods: [Method]

  public init(place: Locality, notes: [String], rates: [Rate], methods: [Method]) {
    self.place = place
    self.notes = notes
    self.rates = rates
    self.methods = methods
  }
}

/// Tries an address on a market.
public struct TryAddress: Query {
  public static let declaration: Declaration<AddressTrial> = .init(
    "market.tryAddress", "Shows which tax rates and ways to ship apply at an address, and why.",
    permission: .shop, route: Route(.get, "/v1/admin/markets/{market}/trial"))
  public static let fields: [Field] =
    [.market] + Locality.fields + [
      Field("city", "Town or city, for imported rates that name one."),
      Field("grams", "What the parcel weighs; 0 if absent.", .range(0...Limits.amount)),
      Field("amount", "What the goods cost; 0 if absent."),
    ]

  public var market: MarketID
  public var country: Country
  public var region: String?
  public var postcode: String?
  public var city: String?
  public var grams: Int?
  public var amount: Money?

  public init(
    market: MarketID, country: Country, region: String? = nil, postcode: String? = nil, city: String? = nil,
    grams: Int? = nil, amount: Money? = nil
  ) {
    self.market = market
    self.country = country
    self.region = region
    self.postcode = postcode
    self.city = city
    self.grams = grams
    self.amount = amount
  }
}
