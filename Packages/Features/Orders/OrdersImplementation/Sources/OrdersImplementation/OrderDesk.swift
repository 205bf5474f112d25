import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface

/// The one way that an order changes: locked, edited, stored, published, and its stock moved to match.
struct OrderDesk {
  let inventory: any InventoryUseCase
  let payments: any PaymentsUseCase

  /// Locks an order after its payment, which is the order in which a provider's report takes them.
  func lock(_ id: OrderID, in transaction: any Transaction) throws -> PlacedOrder {
    if let payment = try OrderTable(transaction).get(id).paymentID { try payments.lock(payment, in: transaction) }
    return try OrderTable(transaction).get(id, locking: true)
  }

  @discardableResult
  func change(_ before: PlacedOrder, in transaction: any Transaction, _ edit: (inout PlacedOrder) throws -> Void) throws
    -> PlacedOrder
  {
    var order = before
    try edit(&order)
    guard order != before else { return order }
    try OrderTable(transaction).update(order, from: before)
    if !order.isWaitingForPayment, order.sale.paymentDueAt != nil {
      try transaction.unschedule(CancelUnpaidOrder.self, key: order.id.rawValue)
    }
    // Subscribers lock promotions, which come before stock.
    for event in order.events { try transaction.publish(event) }
    let changes = Self.stockChanges(from: before, to: order)
    if !changes.isEmpty { try inventory.apply(changes, of: order.id, in: transaction) }
    try OrderAlerts.update(from: before, to: order, in: transaction)
    order.news = []
    return order
  }

  private static func stockChanges(from before: PlacedOrder, to after: PlacedOrder) -> [VariantID: OrderStockChange] {
    let (old, new) = (before.tallies, after.tallies)
    return after.sale.basket.lines.reduce(into: [:]) { changes, line in
      guard let old = old[line.id], let new = new[line.id] else { return }
      let change = OrderStockChange(
        released: old.held - new.held, onHand: new.restocked - old.restocked - (new.sent - old.sent))
      if change != OrderStockChange() { changes[line.variantId] = change }
    }
  }
}
