import Models

/// Names a webhook.
public struct WebhookID: ChosenID {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// A URL that is told of events.
public struct Webhook: Codable, Equatable, Sendable {
  public var id: WebhookID
  public var url: String
  public var events: [String]
  /// What signs its requests. Only the reply that made it has it.
  public var secret: String?
  /// When its receiver answered 410. It is not called until it is put again.
  public var disabledAt: Timestamp?
  /// Its receiver has asked not to be called before this.
  public var pausedUntil: Timestamp?

  public init(
    id: WebhookID, url: String, events: [String], secret: String? = nil, disabledAt: Timestamp? = nil,
    pausedUntil: Timestamp? = nil
  ) {
    self.id = id
    self.url = url
    self.events = events
    self.secret = secret
    self.disabledAt = disabledAt
    self.pausedUntil = pausedUntil
  }
}

/// Names a delivery or a mail. Its receiver sees the same id on every attempt.
public struct DeliveryID: RandomID {
  public static let prefix: String = "msg"
  public static let startsWithTime: Bool = true
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// One event on its way to one receiver.
public struct Delivery: Codable, Equatable, Sendable {
  /// How far it has got.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let pending: Self = "pending"
    public static let delivered: Self = "delivered"
    /// It is no longer tried.
    public static let failed: Self = "failed"
    /// Not sent, since the shop had no mail server, or the webhook is disabled.
    public static let kept: Self = "kept"
    public static let known: [Self] = [pending, delivered, failed, kept]
  }

  public var id: DeliveryID
  /// The event's name, such as `order.placed`.
  public var type: String
  public var status: Status
  public var createdAt: Timestamp
  /// Since it was made, or last replayed.
  public var attempts: Int
  public var lastAttemptAt: Timestamp?
  /// Why the last attempt failed, if it did.
  public var lastError: String?
  public var nextAttemptAt: Timestamp?

  public init(
    id: DeliveryID, type: String, status: Status, createdAt: Timestamp, attempts: Int, lastAttemptAt: Timestamp? = nil,
    lastError: String? = nil, nextAttemptAt: Timestamp? = nil
  ) {
    self.id = id
    self.type = type
    self.status = status
    self.createdAt = createdAt
    self.attempts = attempts
    self.lastAttemptAt = lastAttemptAt
    self.lastError = lastError
    self.nextAttemptAt = nextAttemptAt
  }
}
