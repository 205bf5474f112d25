import CatalogInterface
import CoreServicesInterface
import Models
import NotificationsInterface
import OrdersInterface
import PaymentsInterface
import StoreInterface
import UIMarkup

/// Turns an event into deliveries and, for an order, mail. Hearing the same event again adds nothing.
struct Announcer {
  private typealias Letters = [(reader: String, letter: Draft)]

  let mail: MailService
  let site: Site

  /// In the publisher's transaction, which holds the lock of the order and so keeps an erasure away.
  func announceAtOnce<E: WebhookEvent>(_ stored: StoredEvent<E>, in transaction: any Transaction) throws -> Bool {
    let event = stored.event as? any OrderEvent
    let letters = try event.map { try self.letters(about: $0, in: transaction) } ?? []
    let isWanted = try WebhookTable(transaction).wantedEvents().contains(E.name)
    // Mail that is only kept concerns no job, and so needs no lock.
    if try isWanted || (!letters.isEmpty && mail.server.transport(in: transaction) != nil) {
      guard try transaction.lockNotificationsIfFree() else { return false }
    }
    if isWanted { try addDeliveries(of: stored, showing: event?.order, in: transaction) }
    try add(letters, causedBy: stored, in: transaction)
    return true
  }

  func announce<E: WebhookEvent>(_ stored: StoredEvent<E>, in workflow: any WorkflowContext) async throws {
    try await workflow.write { transaction in
      try transaction.lockNotifications()
      guard let event = stored.event as? any OrderEvent else {
        return try addDeliveries(of: stored, showing: nil, in: transaction)
      }
      let anonymized = try Eraser.anonymizedOrder(event.order.id, in: transaction)
      try addDeliveries(of: stored, showing: anonymized ?? event.order, in: transaction)
      if anonymized == nil { try add(letters(about: event, in: transaction), causedBy: stored, in: transaction) }
    }
  }

  private func add<E: WebhookEvent>(
    _ letters: Letters, causedBy stored: StoredEvent<E>, in transaction: any Transaction
  )
    throws
  {
    let subject: String = (stored.event as? any OrderEvent)?.order.id.rawValue ?? stored.event.subjectId
    for (reader, letter) in letters {
      try mail.add(
        letter, type: E.name, cause: "\(stored.id) \(reader)", about: subject, in: transaction)
    }
  }

  private func addDeliveries<E: WebhookEvent>(
    of stored: StoredEvent<E>, showing order: Order?, in transaction: any Transaction
  ) throws {
    let endpoints = try WebhookTable(transaction).all().filter { $0.events.contains(E.name) }
    guard !endpoints.isEmpty else { return }
    let order: Order? = OfferedEvents.ofOrders.contains(E.name) ? order : nil
    let data =
      try order.map { try JSON(encoding: $0, absence: .null) } ?? Eraser.data(of: stored.event, in: transaction)
    try Announcement(
      type: E.name, cause: stored.id, occurredAt: stored.occurredAt, subject: stored.event.subjectId, data: data,
      owner: order == nil ? stored.event.dataOwner : nil
    ).queue(for: endpoints, in: transaction)
  }

  private func letters(about event: some OrderEvent, in transaction: any Transaction) throws -> Letters {
    // An erased customer has no address to write to, and a buyer at the counter may have given none.
    guard !event.order.email.isEmpty, Contract.orders.events.contains(where: { $0 == type(of: event) }) else {
      return []
    }
    let order: Order = event.order
    let toBuyer: Draft? = try mail.compose(in: transaction, language: order.language) { shop in
      var shown: Order = order
      if !RenderContext.current.pathPrefix.isEmpty {
        shown.lines = try transaction.send(GetVariantTitles(of: order.lines)).applied(to: order.lines)
      }
      return Self.letter(
        about: event,
        by: OrderLetters(
          order: shown, shopName: shop, link: site.link(to: order.id),
          shopAddress: event is ReturnApproved ? try mail.store.store(in: transaction).address : nil,
          account: event is OrderPlaced ? try account(for: order, in: transaction) : nil,
          legalTexts: event is OrderPlaced ? try legalTexts(in: transaction) : []))
    }
    var letters: Letters = toBuyer.map { [("buyer", $0)] } ?? []
    if event is OrderPlaced || event is ReturnRequested,
      let merchant = try MailSettingsTable(transaction).read().merchant
    {
      let news: Draft = try mail.compose(in: transaction) { shop in
        let writer = OrderLetters(order: order, shopName: shop, link: site.link(to: order.id))
        guard let item = (event as? ReturnRequested)?.return else { return writer.newOrder(to: merchant) }
        return writer.newReturn(item, to: merchant, link: site.link(toPath: AdminReturnScreen(returnId: item.id).url))
      }
      letters.append(("merchant", news))
    }
    return letters
  }

  private func account(for order: Order, in transaction: any Transaction) throws -> GetTransfer.Account? {
    order.paymentWay == nil ? nil : try transaction.send(GetTransfer(orderId: order.id))
  }

  /// A link is not enough, since the page behind it can change.
  private func legalTexts(in transaction: any Transaction) throws -> [Draft.Part] {
    let store: Store = try mail.store.store(in: transaction)
    guard !store.consumerRules.isEmpty else { return [] }
    return try store.policies.filter { $0.body != nil && ["withdrawal", "terms", "imprint"].contains($0.name) }.map {
      policy in
      let page: StorePage = try transaction.send(
        GetPage(handle: store.policyPages[policy.name] ?? policy.name, language: RenderContext.current.language.code))
      return Draft.Part(lines: [policy.title.uppercased()] + HTML.paragraphs(of: page.body))
    }
  }

  private static func letter(about event: some OrderEvent, by writer: OrderLetters) -> Draft? {
    switch event {
    case is OrderPlaced: writer.confirmation
    case let event as OrderFulfilled
    where event.fulfillment.giftCards != true && (event.order.pickup == nil || event.fulfillment.tracking != nil):
      writer.shipment(event.fulfillment)
    case let event as OrderWithdrawn: writer.receipt(of: event.withdrawal)
    case is OrderReadyForPickup: writer.readiness
    case let event as OrderTrackingChanged where event.notifiesBuyer && event.fulfillment.tracking != nil:
      writer.shipment(event.fulfillment, isCorrection: true)
    // A return and its exchange are told of together, once it is settled.
    case let event as OrderRefunded where event.refund.amount > 0 && event.refund.returnId == nil:
      writer.refund(event.refund)
    case let event as OrderEdited where event.notifiesBuyer: writer.change(event.edit)
    case let event as any ReturnEvent: writer.step(of: event.return)
    case is OrderPaymentRequested: writer.paymentRequest
    case let event as OrderPaymentReceived: writer.receipt(for: event.amount)
    case let event as OrderPaid where event.wasAwaited == true:
      writer.receipt(for: event.order.paid - event.order.paidByGiftCards)
    case is OrderCanceled where event.order.paymentStatus == .failed: writer.cancellation
    case let event as OrderRefundFailed where event.wasAccepted == true: writer.failure(of: event.refund)
    default: nil
    }
  }
}
