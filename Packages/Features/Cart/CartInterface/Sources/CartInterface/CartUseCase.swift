import CoreServicesInterface
import Models

/// What the features above Cart may ask it.
public protocol CartUseCase: Sendable {
  /// What is in a cart, or `nil` if there is no such cart.
  func basket(_ id: CartID, in transaction: any Transaction) throws -> Basket?

  /// The same, and nobody else can change the cart until the transaction ends.
  func lockedBasket(_ id: CartID, in transaction: any Transaction) throws -> Basket?
}
