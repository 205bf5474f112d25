import Models

/// Works out a basket's tax, in place of the market's rates.
///
/// It runs inside a transaction, and often: it must be quick, call nothing outside, and answer alike each time.
public protocol TaxCalculator: Sendable {
  /// All of the basket's tax, as up to 50 charges; none means that it is free of tax. `nil` leaves the basket to the
  /// next calculator, and at last to the market's rates.
  func charges(for basket: TaxableBasket) -> [TaxCharge]?
}

/// What is taxed. If the market's prices include tax, so do these amounts.
public struct TaxableBasket: Equatable, Sendable {
  public var market: MarketSummary
  public var destination: BasketDestination
  public var items: [BasketItem]
  /// What the buyer pays for shipping.
  public var shipping: Money

  public init(market: MarketSummary, destination: BasketDestination, items: [BasketItem], shipping: Money) {
    self.market = market
    self.destination = destination
    self.items = items
    self.shipping = shipping
  }
}

/// The tax at one rate, by what bears it. No part may be negative, or more than the amount that it is on.
public struct TaxCharge: Equatable, Sendable {
  /// As buyers see it, in up to 100 characters.
  public var name: String
  /// It is only shown. The amounts are taken as they are.
  public var percent: Percent
  /// By the item's id. One that is left out bears none.
  public var items: [LineID: Money]
  public var shipping: Money

  public init(name: String, percent: Percent, items: [LineID: Money], shipping: Money = 0) {
    self.name = name
    self.percent = percent
    self.items = items
    self.shipping = shipping
  }
}
