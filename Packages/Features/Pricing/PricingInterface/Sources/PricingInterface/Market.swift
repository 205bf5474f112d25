import Models

/// The area that a cart is priced for.
public struct Market: Codable, Equatable, Sendable {
  public var id: MarketID
  public var currency: Currency
  /// Absent means every country.
  public var countries: [Country]?
  public var pricesIncludeTax: Bool
  public var taxRounding: TaxRounding
  public var holdSeconds: Int
  public var taxRates: [TaxRate]
  public var shippingMethods: [ShippingMethod]
  public var zones: [ShippingZone]?
  public var weightUnit: WeightUnit?

  public init(
    id: MarketID, currency: Currency, countries: [Country]? = nil, pricesIncludeTax: Bool, taxRounding: TaxRounding,
    holdSeconds: Int, taxRates: [TaxRate], shippingMethods: [ShippingMethod], zones: [ShippingZone]? = nil,
    weightUnit: WeightUnit? = nil
  ) {
    self.id = id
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

/// Where tax is rounded.
public struct TaxRounding: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// Once for each rate, and then shared out over the lines.
  public static let total: Self = "total"
  /// For each rate on each line.
  public static let line: Self = "line"
  public static let known: [Self] = [total, line]
}

/// One tax. A line bears every rate that matches its address and its class.
public struct TaxRate: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("name", "As shoppers see it, such as VAT.", .length(1...100)),
    Field(
      "country",
      "Where it is levied. EU is each member, and ZZ each country, that has no rate of its own for the class.",
      .format(.countryOrZone)),
    Field("region", "Only in this state or province, by code or name.", .length(1...255)),
    .postcodes,
    Field("taxClass", "The class of the variants that bear it; standard if absent.", .length(1...64)),
    Field("percent", "The rate."),
    Field("onShipping", "Whether shipping bears it too."),
    Field("exclusive", "Whether, where it matches, only exclusive rates apply to its class."),
    Field(
      "exemptBelow",
      "A line whose unit price is less than this does not bear it. Where its class has no rate, it then bears the standard ones."
    ),
    Field(
      "asOf", "The day on which a rate from market.addEUVAT was right. Leave it out of one that you change.",
      .length(1...10)),
  ]

  public var name: String
  public var country: Country
  public var region: String?
  public var postcodes: [String]?
  public var taxClass: String?
  public var percent: Percent
  public var onShipping: Bool?
  public var exclusive: Bool?
  public var exemptBelow: Money?
  public var asOf: String?

  public init(
    name: String, country: Country, region: String? = nil, postcodes: [String]? = nil, taxClass: String? = nil,
    percent: Percent, onShipping: Bool? = nil, exclusive: Bool? = nil, exemptBelow: Money? = nil, asOf: String? = nil
  ) {
    self.name = name
    self.country = country
    self.region = region
    self.postcodes = postcodes
    self.taxClass = taxClass
    self.percent = percent
    self.onShipping = onShipping
    self.exclusive = exclusive
    self.exemptBelow = exemptBelow
    self.asOf = asOf
  }
}

/// One way to ship. It is on offer where all of its conditions hold.
public struct ShippingMethod: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("id", "What a checkout's shippingMethod calls it.", .length(1...64), .format(.slug)),
    Field("name", "As shoppers see it.", .length(1...100)),
    Field("price", "What it costs."),
    Field("freeFrom", "It is free once the goods, after discounts, reach this."),
    Field("countries", "Only to these countries.", .count(1...250)),
    .postcodes,
    Field("minGrams", "Only from this weight.", .range(0...Limits.amount)),
    Field("maxGrams", "Only up to and including this weight.", .range(0...Limits.amount)),
    Field(
      "zone", "The one of the market's zones that it serves. If absent, the places that are in none.", .length(1...64)),
    Field("weightBands", "What heavier parcels cost, in place of price.", .count(0...100)),
    Field("priceBands", "What larger orders cost, in place of price. Not with weightBands.", .count(0...100)),
    Field("minDays", "The fewest working days that delivery takes.", .range(0...365)),
    Field("maxDays", "The most working days that delivery takes.", .range(0...365)),
  ]

  public var id: String
  public var name: String
  public var price: Money
  public var freeFrom: Money?
  public var countries: [Country]?
  public var postcodes: [String]?
  public var minGrams: Int?
  public var maxGrams: Int?
  public var zone: String?
  public var weightBands: [WeightBand]?
  public var priceBands: [PriceBand]?
  public var minDays: Int?
  public var maxDays: Int?

  public init(
    id: String, name: String, price: Money, freeFrom: Money? = nil, countries: [Country]? = nil,
    postcodes: [String]? = nil, minGrams: Int? = nil, maxGrams: Int? = nil, zone: String? = nil,
    weightBands: [WeightBand]? = nil, priceBands: [PriceBand]? = nil, minDays: Int? = nil, maxDays: Int? = nil
  ) {
    self.id = id
    self.name = name
    self.price = price
    self.freeFrom = freeFrom
    self.countries = countries
    self.postcodes = postcodes
    self.minGrams = minGrams
    self.maxGrams = maxGrams
    self.zone = zone
    self.weightBands = weightBands
    self.priceBands = priceBands
    self.minDays = minDays
    self.maxDays = maxDays
  }
}

extension ShippingMethod {
  /// What a parcel costs once it is heavier than this.
  public struct WeightBand: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("aboveGrams", "The weight that a parcel must be over.", .range(0...Limits.amount)),
      Field("price", "What it then costs."),
    ]

    public var aboveGrams: Int
    public var price: Money

    public init(aboveGrams: Int, price: Money) {
      self.aboveGrams = aboveGrams
      self.price = price
    }
  }

  /// What shipping costs once the goods reach an amount.
  public struct PriceBand: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("from", "What the goods must reach, after discounts."), Field("price", "What it then costs."),
    ]

    public var from: Money
    public var price: Money

    public init(from: Money, price: Money) {
      self.from = from
      self.price = price
    }
  }
}

/// Places that are shipped to alike. One with no method is not shipped to.
public struct ShippingZone: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("id", "What a method's zone calls it.", .length(1...64), .format(.slug)),
    Field("name", "What you call it.", .length(1...100)),
    Field(
      "countries", "Its countries. EU is the members, and ZZ the rest of the world.", .count(1...250),
      .format(.countryOrZone)),
    Field("regions", "Only these states or provinces, by code or name.", .count(1...250), .length(1...255)),
    .postcodes,
  ]

  public var id: String
  public var name: String
  public var countries: [Country]
  public var regions: [String]?
  public var postcodes: [String]?

  public init(id: String, name: String, countries: [Country], regions: [String]? = nil, postcodes: [String]? = nil) {
    self.id = id
    self.name = name
    self.countries = countries
    self.regions = regions
    self.postcodes = postcodes
  }
}

extension Country {
  /// In a tax rate, a zone or a market: the members of the European Union.
  public static let eu: Country = "EU"
  /// In a tax rate or a zone: every country that nothing narrower is for.
  public static let restOfTheWorld: Country = "ZZ"
}

extension TextFormat {
  static let countryOrZone: TextFormat = TextFormat(
    "country", expectation: "an ISO 3166 alpha-2 country code, such as DE", example: "DE", pattern: "^[A-Z]{2}$"
  ) {
    $0 == Country.eu.rawValue || $0 == Country.restOfTheWorld.rawValue || Country.known.contains(Country(rawValue: $0))
  }
}

extension Field {
  fileprivate static let postcodes: Field = Field(
    "postcodes",
    "Only for these whole codes, prefixes that end in *, or ranges such as 10000...10999. Case does not matter.",
    .count(1...2000), .length(1...32),
    .format(
      TextFormat("postcode", expectation: "a postcode, or a prefix that ends in *", example: "100*") {
        !$0.trimmed.dropLast().contains("*")
      }))
}
