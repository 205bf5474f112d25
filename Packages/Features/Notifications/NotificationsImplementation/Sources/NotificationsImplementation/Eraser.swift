import AuthInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// Forgets what names an erased customer. Mail goes; a webhook's delivery stays, with the order as it now is, or
/// else with only the id of what it was about.
struct Eraser {
  /// For an event that was stored before the erasure, and is heard after it.
  static func anonymizedOrder(_ id: OrderID, in transaction: any Transaction) throws -> Order? {
    try transaction.database.row("SELECT 1 FROM notifications_anonymized_orders WHERE order_id = \(id)")
      .map { _ in try transaction.send(GetOrder(orderId: id)) }
  }

  /// What may be sent of another feature's event, whose owner may have been erased since it was stored.
  static func data(of event: some WebhookEvent, in transaction: any Transaction) throws -> JSON {
    let erasure: Row? =
      switch event.dataOwner {
      case nil: nil
      case .customer(let id):
        try transaction.database.row("SELECT 1 FROM notifications_erased_customers WHERE customer_id = \(id)")
      case .buyer(let id):
        try transaction.database.row("SELECT 1 FROM notifications_anonymized_orders WHERE order_id = \(id)")
      }
    return erasure == nil ? try JSON(encoding: event.data, absence: .null) : remains(of: event.subjectId)
  }

  func orderAnonymized(_ event: OrderAnonymized, in transaction: any Transaction) throws {
    let (database, id) = (transaction.database, event.orderId)
    try transaction.lockNotifications()
    try database.perform("INSERT INTO notifications_anonymized_orders (order_id) VALUES (\(id)) ON CONFLICT DO NOTHING")
    try Outbox(of: .mailServer, transaction).removeAll(about: id.rawValue)
    let order = try JSON(encoding: transaction.send(GetOrder(orderId: id)), absence: .null)
    try Outbox.replaceData(ofTypes: OfferedEvents.ofOrders, about: id.rawValue, with: order, in: transaction)
    try Outbox.replaceData(ownedBy: .buyer(of: id), with: Self.remains, in: transaction)
  }

  func draftErased(_ event: DraftOrderErased, in transaction: any Transaction) throws {
    try transaction.lockNotifications()
    try Outbox(of: .mailServer, transaction).removeAll(about: event.draftId.rawValue)
  }

  func customerErased(_ event: CustomerErased, in transaction: any Transaction) throws {
    let id: CustomerID = event.subject.customerId
    try transaction.lockNotifications()
    try transaction.database.perform(
      "INSERT INTO notifications_erased_customers (customer_id) VALUES (\(id)) ON CONFLICT DO NOTHING")
    try Outbox(of: .mailServer, transaction).removeAll(about: id.rawValue)
    try Outbox.replaceData(ownedBy: .customer(id), with: Self.remains, in: transaction)
    try EventTable(transaction).forgetData(of: .customer(id))
  }

  static func remains(of subject: String) -> JSON { ["id": .string(subject), "erased": true] }
}
