import Models

/// Creates or changes a webhook. A change keeps its secret, enables it, and tries whatever is waiting at once.
public struct PutWebhook: Command {
  public static let declaration: Declaration<Webhook> = .init(
    "webhook.put", "Has events posted to a URL. Only the first reply has the secret.", access: .admin(.settings),
    route: Route(.put, "/v1/admin/webhooks/{webhookId}", readOnly: ["id", "secret", "disabledAt", "pausedUntil"]),
    carriesSecret: true)
  public static let fields: [Field] = [
    .webhookId, Field("url", "Where to post.", .length(1...2048), .format(.webAddress)),
    Field("events", "Names such as order.placed.", .count(1...100)),
  ]

  public var webhookId: WebhookID
  public var url: String
  public var events: [String]

  public init(webhookId: WebhookID, url: String, events: [String]) {
    self.webhookId = webhookId
    self.url = url
    self.events = events
  }
}

/// Reads a webhook, without its secret.
public struct GetWebhook: Query {
  public static let declaration: Declaration<Webhook> = .init(
    "webhook.get", "Shows a webhook.", access: .admin(.settings), route: Route(.get, "/v1/admin/webhooks/{webhookId}"))
  public static let fields: [Field] = [.webhookId]

  public var webhookId: WebhookID

  public init(webhookId: WebhookID) {
    self.webhookId = webhookId
  }
}

/// Reads the webhooks, without their secrets.
public struct ListWebhooks: Query {
  public static let declaration: Declaration<Page<Webhook>> = .init(
    "webhook.list", "Lists webhooks by id.", access: .admin(.settings), route: Route(.get, "/v1/admin/webhooks"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// An event that a webhook can ask for.
public struct WebhookEventType: Codable, Equatable, Sendable {
  /// Such as `order.placed`.
  public var name: String
  /// The feature that publishes it.
  public var feature: String

  public init(name: String, feature: String) {
    self.name = name
    self.feature = feature
  }
}

/// Lists the events that this shop's features offer to webhooks, on one page.
public struct ListWebhookEvents: Query {
  public static let declaration: Declaration<Page<WebhookEventType>> = .init(
    "webhook.listEvents", "Lists the events that a webhook can ask for.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/webhook-events"))

  public init() {}
}

/// Removes a webhook.
public struct DeleteWebhook: Command {
  public static let declaration: Declaration<Done> = .init(
    "webhook.delete", "Removes a webhook with its deliveries, pending ones too.", access: .admin(.settings),
    route: Route(.delete, "/v1/admin/webhooks/{webhookId}"))
  public static let fields: [Field] = [.webhookId]

  public var webhookId: WebhookID

  public init(webhookId: WebhookID) {
    self.webhookId = webhookId
  }
}

/// Replaces a webhook's secret.
public struct RotateWebhookSecret: Command {
  public static let declaration: Declaration<Webhook> = .init(
    "webhook.rotateSecret", "Makes a new secret. The one before it also signs for a while.", access: .admin(.settings),
    route: Route(.post, "/v1/admin/webhooks/{webhookId}/rotate-secret"), carriesSecret: true)
  public static let fields: [Field] = [
    .webhookId, Field("overlapSeconds", "How long the old secret still signs; a day if absent.", .range(0...604_800)),
  ]

  public var webhookId: WebhookID
  public var overlapSeconds: Int?

  public init(webhookId: WebhookID, overlapSeconds: Int? = nil) {
    self.webhookId = webhookId
    self.overlapSeconds = overlapSeconds
  }
}

/// Reads what a webhook has been, or is still to be, sent.
public struct ListDeliveries: Query {
  public static let declaration: Declaration<Page<Delivery>> = .init(
    "webhook.listDeliveries", "Lists a webhook's deliveries, newest first.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/webhooks/{webhookId}/deliveries"))
  public static let fields: [Field] = [.webhookId, .deliveryStatus, .cursor, .limit]

  public var webhookId: WebhookID
  public var status: Delivery.Status?
  public var cursor: String?
  public var limit: Int?

  public init(webhookId: WebhookID, status: Delivery.Status? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.webhookId = webhookId
    self.status = status
    self.cursor = cursor
    self.limit = limit
  }
}

/// Starts a delivery afresh, whatever became of it.
public struct ReplayDelivery: Command {
  public static let declaration: Declaration<Delivery> = .init(
    "webhook.replay", "Sends a delivery again, with the same id and body.", access: .admin(.settings),
    route: Route(.post, "/v1/admin/webhooks/{webhookId}/deliveries/{deliveryId}/replay"))
  public static let fields: [Field] = [.webhookId, Field("deliveryId", "The delivery.")]

  public var webhookId: WebhookID
  public var deliveryId: DeliveryID

  public init(webhookId: WebhookID, deliveryId: DeliveryID) {
    self.webhookId = webhookId
    self.deliveryId = deliveryId
  }
}
