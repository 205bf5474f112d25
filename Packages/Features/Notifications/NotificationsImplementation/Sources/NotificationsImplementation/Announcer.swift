import CoreServicesInterface
import Models
import NotificationsInterface
import OrdersInterface

/// Turns an event into deliveries and, for an order, mail. Hearing the same event again adds nothing.
struct Announcer {
  private typealias Letters = [(reader: String, letter: Letter)]

  let mail: MailService
  let site: Site

  /// In the publisher's transaction, which holds the lock of the order and so keeps an erasure away.
  func announceAtOnce<E: WebhookEvent>(_ stored: StoredEvent<E>, in transaction: any Transaction) throws -> Bool {
    let event = orderEvent(stored.event)
    let letters = try event.map { try self.letters(about: $0, in: transaction) } ?? []
    let isWanted = try WebhookTable(transaction).wantedEvents().contains(E.name)
    // Mail that is only kept concerns no job, and so needs no lock.
    if isWanted || (!letters.isEmpty && mail.transport != nil) {
      guard try transaction.lockNotificationsIfFree() else { return false }
    }
    if isWanted { try addDeliveries(of: stored, showing: event?.order, in: transaction) }
    try add(letters, causedBy: stored, in: transaction)
    return true
  }

  func announce<E: WebhookEvent>(_ stored: StoredEvent<E>, in workflow: any WorkflowContext) async throws {
    try await workflow.write { transaction in
      try transaction.lockNotifications()
      guard let event = orderEvent(stored.event) else {
        return try addDeliveries(of: stored, showing: nil, in: transaction)
      }
      let anonymized = try Eraser.anonymizedOrder(event.order.id, in: transaction)
      try addDeliveries(of: stored, showing: anonymized ?? event.order, in: transaction)
      if anonymized == nil { try add(letters(about: event, in: transaction), causedBy: stored, in: transaction) }
    }
  }

  private func orderEvent<E: WebhookEvent>(_ event: E) -> (any OrderEvent)? {
    OfferedEvents.ofOrders.contains(E.name) ? event as? any OrderEvent : nil
  }

  private func add<E: WebhookEvent>(
    _ letters: Letters, causedBy stored: StoredEvent<E>, in transaction: any Transaction
  )
    throws
  {
    for (reader, letter) in letters {
      try mail.add(
        letter, type: E.name, cause: "\(stored.id) \(reader)", about: stored.event.subjectId, in: transaction)
    }
  }

  private func addDeliveries<E: WebhookEvent>(
    of stored: StoredEvent<E>, showing order: Order?, in transaction: any Transaction
  ) throws {
    let endpoints = try WebhookTable(transaction).all().filter { $0.events.contains(E.name) }
    guard !endpoints.isEmpty else { return }
    let data =
      try order.map { try JSON(encoding: $0, absence: .null) } ?? Eraser.data(of: stored.event, in: transaction)
    let owner = order == nil ? stored.event.dataOwner : nil
    let body: JSON = ["type": .string(E.name), "timestamp": .string(stored.occurredAt.description), "data": data]
    for endpoint in endpoints {
      let isDisabled = try endpoint.outage(in: transaction)?.disabledAt != nil
      try Outbox(of: .webhook(endpoint.id), transaction).add(
        body.description, type: E.name, cause: stored.id, about: stored.event.subjectId, ownedBy: owner,
        status: isDisabled ? .kept : .pending)
    }
  }

  private func letters(about event: some OrderEvent, in transaction: any Transaction) throws -> Letters {
    // An erased customer has no address to write to.
    guard !event.order.email.isEmpty else { return [] }
    return try mail.compose(in: transaction) { try letters(about: event, from: $0, in: transaction) }
  }

  private func letters(about event: some OrderEvent, from shop: String, in transaction: any Transaction) throws
    -> Letters
  {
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
