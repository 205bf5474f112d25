import CoreServicesInterface
import Models

/// What the features above Inventory may ask it.
///
/// A cart's checkout holds stock, commits it when payment starts, and hands it to the order. The caller has
/// locked the cart or the order, and releases a hold when its time is up.
public protocol InventoryUseCase: Sendable {
  /// The most of each variant that this cart could buy, its own hold included. One without a limit is left out.
  func availability(of variants: [VariantID], to cart: CartID, in transaction: any Transaction) throws -> [VariantID:
    Int]

  /// Makes the cart's hold exactly `demand`, taking what is missing and letting the rest go.
  ///
  /// - Throws: ``InventoryError/outOfStock(_:available:)``.
  func hold(_ demand: [VariantID: Int], for cart: CartID, as firmness: HoldFirmness, in transaction: any Transaction)
    throws

  /// The same, and with a `location`, only from what is there.
  func hold(
    _ demand: [VariantID: Int], for cart: CartID, at location: LocationID?, as firmness: HoldFirmness,
    in transaction: any Transaction) throws

  /// Passes the cart's committed hold to its order. It cannot be refused.
  func transferHold(of cart: CartID, to order: OrderID, in transaction: any Transaction) throws

  /// Lowers an order's hold, and moves the stock on hand with it. It is refused only if a change's `location` lacks the units.
  func apply(_ changes: [VariantID: OrderStockChange], of order: OrderID, in transaction: any Transaction) throws

  /// Holds more units for an order that has been edited, and with a `location`, only from what is there.
  ///
  /// - Throws: ``InventoryError/outOfStock(_:available:)``.
  func hold(
    more demand: [VariantID: Int], for order: OrderID, at location: LocationID?, in transaction: any Transaction) throws
}

extension InventoryUseCase {
  public func hold(
    _ demand: [VariantID: Int], for cart: CartID, at location: LocationID?, as firmness: HoldFirmness,
    in transaction: any Transaction
  ) throws {
    try hold(demand, for: cart, as: firmness, in: transaction)
  }
  public func hold(
    more demand: [VariantID: Int], for order: OrderID, at location: LocationID?, in transaction: any Transaction
  ) throws {
    throw Problem.unsupported("Adding to an order")
  }
}

/// What has become of an order's units of one variant.
public struct OrderStockChange: Equatable, Sendable {
  /// No longer held, whether they were sent or not.
  public var released: Int
  /// Added to the stock on hand: negative for a shipment, positive for a return.
  public var onHand: Int
  /// Whether the units that leave were lost or spoiled, and not sent.
  public var isWriteOff: Bool
  /// Where the units are sent from, if not from where they are reserved.
  public var location: LocationID?

  public init(released: Int = 0, onHand: Int = 0, isWriteOff: Bool = false, location: LocationID? = nil) {
    self.released = released
    self.onHand = onHand
    self.isWriteOff = isWriteOff
    self.location = location
  }
}

/// How sure a hold is of its units.
public enum HoldFirmness: Sendable {
  /// Kept from other shoppers. If an admin then counts fewer on hand, whoever pays first gets them.
  case tentative
  /// Backed by units on hand, since money is about to move.
  case committed
}
