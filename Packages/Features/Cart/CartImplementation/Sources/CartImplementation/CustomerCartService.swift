import AuthInterface
import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models

/// What happens to carts as customers come and go. Auth declares these messages, and knows nothing of Cart.
struct CustomerCartService {
  let appraiser: Appraiser

  /// A guest's cart that is missing, someone else's or being paid for is left alone. Stock is not checked:
  /// a line with too many is marked when the cart is read.
  func adopt(_ request: AdoptCart, in transaction: any Transaction) throws -> AdoptCart.Outcome {
    let table = CartTable(transaction)
    let savedID = try table.saved(for: request.customerId)
    let unchanged = AdoptCart.Outcome(savedCartId: savedID)
    guard let guestID = request.guestCartId else { return unchanged }
    var carts: [CartID: ShoppingCart] = [:]
    for id in [guestID, savedID].compactMap(\.self).sorted() {
      carts[id] = try table.find(id, locking: true)
      guard try !transaction.send(IsCartBeingPaidFor(cartId: id)) else { return unchanged }
    }
    guard var guest = carts[guestID], guest.basket.customerId == nil else { return unchanged }
    if let saved = savedID.flatMap({ carts[$0] }) {
      guard var merged = saved.merging(guest.basket) else { return unchanged }
      try transaction.publish(CartGivenUp(cartId: guestID))
      try table.save(&merged)
      guest.reset()
    } else {
      try table.setSaved(guestID, for: request.customerId)
    }
    guest.basket.customerId = request.customerId
    try table.save(&guest)
    return AdoptCart.Outcome(savedCartId: try table.saved(for: request.customerId))
  }

  /// Each watcher reads again, and the one whose session has gone is refused.
  func signedOut(_ event: CustomerSignedOut, in transaction: any Transaction) throws {
    for id in try CartTable(transaction).ids(ownedBy: event.customerId) {
      try CartTable(transaction).wakeWatchers(of: id)
    }
  }

  func export(_ request: ExportCustomerCarts, in transaction: any Transaction) throws -> [Document] {
    try CartTable(transaction).ids(ownedBy: request.subject.customerId).compactMap {
      try CartTable(transaction).find($0)
    }
    .map { try Document(showing: appraiser.appraise($0, in: transaction).reply) }
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    let table = CartTable(transaction)
    for id in try table.ids(ownedBy: event.subject.customerId) {
      _ = try table.find(id, locking: true)
      guard try !transaction.send(IsCartBeingPaidFor(cartId: id)) else { throw CartError.paymentInProgress }
      try transaction.publish(CartGivenUp(cartId: id))
    }
    try table.deleteAll(ownedBy: event.subject.customerId)
  }
}
