import AuthInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// Orders as they belong to accounts.
struct CustomerOrderService {
  let desk: OrderDesk
  let digests: DigestBook

  func history(_ request: ListOwnOrders, in transaction: any Transaction) throws -> Page<Order> {
    guard let customer = transaction.caller.customerID else { return Page(items: []) }
    return try OrderTable(transaction).page(
      matching: ListOrders(customerId: customer, cursor: request.cursor, limit: request.limit), showing: \.buyersReply)
  }

  func claimGuestOrders(_ event: CustomerOwnsEmail, in transaction: any Transaction) throws {
    for order in try OrderTable(transaction).assignGuestOrders(
      of: event.email, to: event.customerId, at: transaction.now)
    {
      try transaction.publish(OrderUpdated(order: order.reply))
    }
  }

  func export(_ request: ExportCustomerOrders, in transaction: any Transaction) throws -> [Document] {
    try OrderTable(transaction).ids(of: request.subject).map {
      try Document(showing: OrderTable(transaction).get($0).buyersReply)
    }
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    try DigestBook.lock(in: transaction)
    let ids: [OrderID] = try OrderTable(transaction).ids(of: event.subject)
    for id in ids {
      var order = try desk.lock(id, in: transaction)
      order.anonymize(as: event.subject.customerId)
      (order.history.version, order.history.updatedAt) = (order.version + 1, transaction.now)
      try OrderTable(transaction).updateBuyer(of: order)
      try OrderTable(transaction).filePrivateValues(of: order)
      try transaction.publish(OrderAnonymized(orderId: id))
    }
    try digests.digest(ids, in: transaction)
  }
}
