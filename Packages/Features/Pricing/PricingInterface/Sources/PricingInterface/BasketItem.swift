import Models

/// A line of a basket, as a ``ShippingRater`` or a ``TaxCalculator`` sees it.
public struct BasketItem: Equatable, Sendable {
  public var id: LineID
  public var sku: String?
  public var taxClass: String
  public var quantity: Int
  /// For all its units, after discounts.
  public var amount: Money

  public init(id: LineID, sku: String? = nil, taxClass: String = "standard", quantity: Int, amount: Money) {
    self.id = id
    self.sku = sku
    self.taxClass = taxClass
    self.quantity = quantity
    self.amount = amount
  }
}

/// Where a basket goes. Until the buyer gives an address, it is the market's first country.
public struct BasketDestination: Equatable, Sendable {
  public var country: Country
  /// Its code, where the name or the postcode gives that away. Otherwise it is as the buyer typed it.
  public var region: String?
  public var postcode: String?

  public init(country: Country, region: String? = nil, postcode: String? = nil) {
    self.country = country
    self.region = region
    self.postcode = postcode
  }
}
