import Models

/// Offers ways to ship, beside a market's own. Free-shipping promotions and tax apply to them as to any other.
///
/// It runs inside a transaction, and often: it must be quick, call nothing outside, and answer alike each time.
public protocol ShippingRater: Sendable {
  /// Letters, digits, hyphens and underscores. An option is shown and stored as `id:option`, in up to 64 characters.
  var id: String { get }

  /// Up to 50 options, or none. Each has an id like the rater's, a name of up to 100 characters, and a price in the
  /// market's currency, which includes tax if the market's prices do.
  func options(for shipment: Shipment) -> [ShippingOption]
}

/// The goods of a basket that need shipping.
public struct Shipment: Equatable, Sendable {
  public var market: MarketSummary
  public var destination: BasketDestination
  public var items: [BasketItem]
  /// What they weigh together. A variant with no weight counts as 0.
  public var grams: Int

  public init(market: MarketSummary, destination: BasketDestination, items: [BasketItem], grams: Int) {
    self.market = market
    self.destination = destination
    self.items = items
    self.grams = grams
  }
}
