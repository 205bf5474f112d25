/// What a shopper may know of a market: the area that a cart is priced for.
public struct MarketSummary: PlainCodable, Equatable, Sendable {
  public var id: MarketID
  public var currency: Currency
  /// Absent means every country.
  public var countries: [Country]?
  public var pricesIncludeTax: Bool
  /// How long a checkout keeps its stock from other shoppers.
  public var holdSeconds: Int

  public init(
    id: MarketID, currency: Currency, countries: [Country]? = nil, pricesIncludeTax: Bool = false,
    holdSeconds: Int = 600
  ) {
    self.id = id
    self.currency = currency
    self.countries = countries
    self.pricesIncludeTax = pricesIncludeTax
    self.holdSeconds = holdSeconds
  }
}
