import Models

/// A cart is about to be merged into another, or deleted. It is locked, and is not being paid for.
public struct CartGivenUp: Event, Equatable {
  public static let name: String = "cart.givenUp"

  public var cartId: CartID

  public init(cartId: CartID) {
    self.cartId = cartId
  }
}
