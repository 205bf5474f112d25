/// What a shopper may know of a market: the area that a cart is priced for.
public struct MarketSummary: PlainCodable, Equatable, Sendable {
  public var id: MarketID
  public var currency: Currency
  /// Absent means every country.
  public var countries: [Country]?
  public var pricesIncludeTax: Bool
  /// How long a checkout keeps its stock from other shoppers.
  public var holdSeconds: Int
  /// The merchant's unit. Weights in messages are always in grams.
  public var weightUnit: WeightUnit?
  /// True if buyers in it pay different tax, so that one who has nothing shipped must still say where they are.
  public var taxesByPlace: Bool?
  /// True while no product is for sale in its currency. Do not offer such a market to shoppers.
  public var sellsNothing: Bool?

  public init(
    id: MarketID, currency: Currency, countries: [Country]? = nil, pricesIncludeTax: Bool = false,
    holdSeconds: Int = 600, weightUnit: WeightUnit? = nil, taxesByPlace: Bool? = nil, sellsNothing: Bool? = nil
  ) {
    self.id = id
    self.currency = currency
    self.countries = countries
    self.pricesIncludeTax = pricesIncludeTax
    self.holdSeconds = holdSeconds
    self.weightUnit = weightUnit
    self.taxesByPlace = taxesByPlace
    self.sellsNothing = sellsNothing
  }
}
