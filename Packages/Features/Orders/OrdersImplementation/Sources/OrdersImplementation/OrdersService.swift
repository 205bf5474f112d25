import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import OrdersInterface

/// Places orders, and finds them again.
struct OrdersService: OrdersUseCase {
  let desk: OrderDesk

  func place(_ draft: OrderDraft, in transaction: any Transaction) throws -> OrderID {
    var order = PlacedOrder(id: transaction.newID(), draft: draft, at: transaction.now)
    order.sign(after: 0, as: transaction.caller)
    order.number = try OrderTable(transaction).insert(order)
    try desk.inventory.transferHold(of: draft.cartId, to: order.id, in: transaction)
    if !draft.giftCards.isEmpty { try desk.giftCards?.spend(heldBy: draft.checkoutId, on: order.id, in: transaction) }
    if order.isWaitingForPayment, let due = order.sale.paymentDueAt {
      try transaction.schedule(CancelUnpaidOrder(orderId: order.id), key: order.id.rawValue, at: due)
    }
    for event in order.events { try transaction.publish(event) }
    order.news = []
    if !order.giftCardsDue.isEmpty { try desk.change(order, in: transaction) { _ in } }
    return order.id
  }

  func get(_ request: GetOrder, in transaction: any Transaction) throws -> Order {
    let order = try OrderTable(transaction).get(request.orderId)
    guard transaction.caller.mayReach(ownedBy: order.customerID, toChange: false) else { throw OrdersError.notFound }
    return order.reply(for: transaction.caller)
  }

  func lookUp(_ request: LookUpOrders, in transaction: any Transaction) throws -> [String: Order] {
    try request.ids.reduce(into: [:]) { $0[$1] = try OrderTable(transaction).get(OrderID(rawValue: $1)).reply }
  }

  func journal(_ request: GetOrderJournal, in transaction: any Transaction) throws -> [GetOrderJournal.Entry] {
    let order: PlacedOrder = try OrderTable(transaction).get(request.orderId)
    return order.journal.map(order.reply)
  }

  func list(_ request: ListOrders, in transaction: any Transaction) throws -> Page<Order> {
    try OrderTable(transaction).page(matching: request, showing: \.reply)
  }
}
