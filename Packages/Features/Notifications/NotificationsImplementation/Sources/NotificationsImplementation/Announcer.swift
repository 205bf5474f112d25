import CoreServicesInterface
import Models
import NotificationsInterface
import OrdersInterface

/// Turns an event into deliveries and, for an order, mail. Hearing the same event again adds nothing.
struct Announcer {
  let mail: MailService
  let site: Site

  func announce<E: WebhookEvent>(_ stored: StoredEvent<E>, in workflow: any WorkflowContext) async throws {
    try await workflow.write { transaction in
      try transaction.lockNotifications()
      guard OfferedEvents.ofOrders.contains(E.name), let event = stored.event as? any OrderEvent else {
        let data: JSON = try Eraser.data(of: stored.event, in: transaction)
        return try addDeliveries(of: stored, showing: data, ownedBy: stored.event.dataOwner, in: transaction)
      }
      let order = try Eraser.anonymizedOrder(event.order.id, in: transaction) ?? event.order
      try addDeliveries(of: stored, showing: JSON(encoding: order, absence: .null), ownedBy: nil, in: transaction)
      // An erased customer has no address to write to.
      guard !order.email.isEmpty else { return }
      let letters = try mail.compose(in: transaction) { try self.letters(about: event, from: $0, in: transaction) }
      for (reader, letter) in letters {
        try mail.add(letter, type: E.name, cause: "\(stored.id) \(reader)", about: order.id.rawValue, in: transaction)
      }
    }
  }

  private func addDeliveries<E: WebhookEvent>(
    of stored: StoredEvent<E>, showing data: @autoclosure () throws -> JSON, ownedBy owner: DataOwner?,
    in transaction: any Transaction
  ) throws {
    let endpoints = try WebhookTable(transaction).all().filter { $0.events.contains(E.name) }
    guard !endpoints.isEmpty else { return }
    let body: JSON = try ["type": .string(E.name), "timestamp": .string(stored.occurredAt.description), "data": data()]
    for endpoint in endpoints {
      let isDisabled = try endpoint.outage(in: transaction)?.disabledAt != nil
      try Outbox(of: .webhook(endpoint.id), transaction).add(
        body.description, type: E.name, cause: stored.id, about: stored.event.subjectId, ownedBy: owner,
        status: isDisabled ? .kept : .pending)
    }
  }

  private func letters(about event: some OrderEvent, from shop: String, in transaction: any Transaction) throws -> [(
    reader: String, letter: Letter
  )] {
    let writer = OrderLetters(order: event.order, shopName: shop, link: site.link(to: event.order.id))
    switch event {
    case is OrderPlaced:
      let merchant = try MailSettingsTable(transaction).read().merchant
      return [("buyer", writer.confirmation)] + (merchant.map { [("merchant", writer.newOrder(to: $0))] } ?? [])
    case let event as OrderFulfilled: return [("buyer", writer.shipment(event.fulfillment))]
    case let event as OrderRefunded where event.refund.amount > 0: return [("buyer", writer.refund(event.refund))]
    case let event as OrderPaid where event.wasAwaited == true: return [("buyer", writer.receipt)]
    case is OrderCanceled where event.order.paymentStatus == .failed: return [("buyer", writer.cancellation)]
    case let event as OrderRefundFailed where event.wasAccepted == true:
      return [("buyer", writer.failure(of: event.refund))]
    default: return []
    }
  }
}
