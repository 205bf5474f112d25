import CoreServicesInterface
import Models
import NotificationsInterface

/// What an admin does with webhooks.
struct WebhookService {
  /// Each has one job. This is below the places that one kind of job may take, so a live receiver always finds one.
  private static let limit: Int = 20

  let offered: [WebhookEventType]
  let allowsPrivateAddresses: Bool
  let isEvidentlyPrivate: @Sendable (String) -> Bool

  func put(_ request: PutWebhook, in transaction: any Transaction) throws -> Webhook {
    let events = try checked(request.events)
    guard allowsPrivateAddresses || !isEvidentlyPrivate(request.url) else { throw NotificationsError.privateAddress }
    try transaction.lockNotifications()
    let table = WebhookTable(transaction)
    if var endpoint = try table.find(request.webhookId) {
      (endpoint.url, endpoint.events) = (request.url, events)
      try table.put(endpoint)
      let outbox = Outbox(of: .webhook(endpoint.id), transaction)
      try outbox.restartAll([.kept])
      try outbox.hurry()
      try OutageBook(of: .webhook(endpoint.id), transaction).end()
      // What a pause has held back is due already, though its job is not.
      try outbox.scheduleNext()
      return try endpoint.shown(in: transaction)
    }
    guard try table.all().count < Self.limit else { throw NotificationsError.tooManyWebhooks(limit: Self.limit) }
    let endpoint = Endpoint(
      id: request.webhookId, url: request.url, events: events, key: SigningKey(random: transaction.random))
    try table.put(endpoint)
    return try endpoint.shown(withSecret: true, in: transaction)
  }

  func get(_ request: GetWebhook, in transaction: any Transaction) throws -> Webhook {
    try endpoint(request.webhookId, in: transaction).shown(in: transaction)
  }

  func list(_ request: ListWebhooks, in transaction: any Transaction) throws -> Page<Webhook> {
    let paging = try Paging<String>(cursor: request.cursor, limit: request.limit)
    let rest = try WebhookTable(transaction).all().filter { $0.id > WebhookID(rawValue: paging.after ?? "") }
    return try paging.page(of: rest, key: \.id.rawValue) { try $0.shown(in: transaction) }
  }

  func listEvents(_ request: ListWebhookEvents, in transaction: any Transaction) -> Page<WebhookEventType> {
    Page(items: offered)
  }

  func delete(_ request: DeleteWebhook, in transaction: any Transaction) throws -> Done {
    try transaction.lockNotifications()
    let id = try endpoint(request.webhookId, in: transaction).id
    try WebhookTable(transaction).remove(id)
    try Outbox(of: .webhook(id), transaction).removeAll()
    try OutageBook(of: .webhook(id), transaction).end()
    return Done()
  }

  func rotateSecret(_ request: RotateWebhookSecret, in transaction: any Transaction) throws -> Webhook {
    try transaction.lockNotifications()
    var endpoint = try endpoint(request.webhookId, in: transaction)
    endpoint.retiring = (endpoint.key, transaction.now.adding(seconds: request.overlapSeconds ?? 86_400))
    endpoint.key = SigningKey(random: transaction.random)
    try WebhookTable(transaction).put(endpoint)
    return try endpoint.shown(withSecret: true, in: transaction)
  }

  func listDeliveries(_ request: ListDeliveries, in transaction: any Transaction) throws -> Page<Delivery> {
    let endpoint = try endpoint(request.webhookId, in: transaction)
    let pausedUntil = try endpoint.outage(in: transaction)?.pausedUntil
    return try Outbox(of: .webhook(endpoint.id), transaction)
      .page(status: request.status, cursor: request.cursor, limit: request.limit) { parcel in
        var delivery = parcel.delivery
        delivery.nextAttemptAt = delivery.nextAttemptAt.map { max($0, pausedUntil ?? $0) }
        return delivery
      }
  }

  func replay(_ request: ReplayDelivery, in transaction: any Transaction) throws -> Delivery {
    try transaction.lockNotifications()
    let endpoint = try endpoint(request.webhookId, in: transaction)
    guard try endpoint.outage(in: transaction)?.disabledAt == nil else {
      throw Problem(
        .invalidState, say("The webhook is disabled, since its receiver answered 410. Save it again first."))
    }
    let outbox = Outbox(of: .webhook(endpoint.id), transaction)
    guard let parcel = try outbox.restart(request.deliveryId) else { throw NotificationsError.deliveryNotFound }
    return parcel.delivery
  }

  private func endpoint(_ id: WebhookID, in transaction: any Transaction) throws -> Endpoint {
    guard let endpoint = try WebhookTable(transaction).find(id) else { throw NotificationsError.webhookNotFound(id) }
    return endpoint
  }

  /// The names in the order given, each once.
  private func checked(_ names: [String]) throws -> [String] {
    let known = offered.map(\.name)
    return try names.enumerated().reduce(into: []) { accepted, entry in
      guard known.contains(entry.element) else {
        throw NotificationsError.unknownEvent(entry.element, index: entry.offset, known: known)
      }
      if !accepted.contains(entry.element) { accepted.append(entry.element) }
    }
  }
}
