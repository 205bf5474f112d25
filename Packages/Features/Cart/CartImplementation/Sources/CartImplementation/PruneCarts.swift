import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models

/// Deletes the carts that nobody has used for a long time.
struct PruneCarts: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "cart.prune", "Deletes carts that have expired.")

  func run(in transaction: any Transaction) throws -> Bool {
    let table = CartTable(transaction)
    let expired = try table.lockExpired()
    for id in expired {
      if try transaction.send(IsCartBeingPaidFor(cartId: id)) {
        try table.keepAnotherDay(id)
      } else {
        try transaction.publish(CartGivenUp(cartId: id))
        try table.delete(id)
      }
    }
    return !expired.isEmpty
  }
}
