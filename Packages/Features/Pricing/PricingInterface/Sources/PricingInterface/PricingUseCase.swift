import CoreServicesInterface
import Models

/// What the features above Pricing may ask it.
public protocol PricingUseCase: Sendable {
  /// - Throws: ``PricingError/unknownMarket(_:)``.
  func market(_ id: MarketID, in transaction: any Transaction) throws -> MarketSummary

  /// Every market, by id.
  func markets(in transaction: any Transaction) throws -> [MarketSummary]

  /// Prices a basket as of now. Whatever cannot be bought is marked rather than refused, so a cart always opens.
  ///
  /// Without a `delivery` there is no shipping, and tax is an estimate for the market's first country. If a rater or a
  /// calculator is faulty, the price is by the market's own rules.
  func price(_ basket: Basket, for delivery: BuyerDetails?, in transaction: any Transaction) throws -> PricedBasket

  /// Prices a basket, and makes its cart hold one use of each promotion that takes something off, and of no other.
  /// The caller has locked the cart.
  ///
  /// - Throws: A problem that names a faulty ``ShippingRater`` or ``TaxCalculator``.
  func priceAndHoldUses(_ basket: Basket, for delivery: BuyerDetails, in transaction: any Transaction) throws
    -> PricedBasket

  /// Gives back the uses that a cart holds.
  func releaseUses(of cart: CartID, in transaction: any Transaction) throws

  /// Passes a cart's uses to its order. They come back if that order is cancelled.
  func transferUses(of cart: CartID, to order: OrderID, in transaction: any Transaction) throws
}

/// What a checkout knows that a cart does not.
public struct BuyerDetails: Equatable, Sendable {
  public var email: String
  public var shippingAddress: Address?
  public var billingAddress: Address?
  /// The cheapest is taken if this is absent, or is not on offer.
  public var shippingMethod: String?
  /// Where the buyer is. It counts only if there is no address to tax by.
  public var taxPlace: Locality?
  /// With one, nothing is shipped, and the goods are taxed there.
  public var pickup: PickupPlace?
  /// If it says whether it is exempt, that stands. Otherwise Pricing decides.
  public var business: Business?

  public init(
    email: String, shippingAddress: Address? = nil, billingAddress: Address? = nil, shippingMethod: String? = nil,
    taxPlace: Locality? = nil, pickup: PickupPlace? = nil
  ) {
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.shippingMethod = shippingMethod
    self.taxPlace = taxPlace
    self.pickup = pickup
  }
}
