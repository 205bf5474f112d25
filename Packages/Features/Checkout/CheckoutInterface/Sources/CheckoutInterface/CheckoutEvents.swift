import Models

/// A checkout has become an order.
public struct CheckoutCompleted: Event, Equatable {
  public static let name: String = "checkout.completed"

  public var checkoutId: CheckoutID
  public var cartId: CartID
  public var orderId: OrderID

  public init(checkoutId: CheckoutID, cartId: CartID, orderId: OrderID) {
    self.checkoutId = checkoutId
    self.cartId = cartId
    self.orderId = orderId
  }
}
