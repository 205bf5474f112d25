import Models

/// Something that is wrong, and that only the merchant can mend. It stays on the admin's first page until its
/// feature clears it, or the merchant dismisses it.
public struct Alert: Codable, Equatable, Sendable {
  /// Names the trouble. It is the `kind`, and then a dot and which one if there can be several: `webhook.erp`.
  public var id: String
  /// A word from the source code, such as `webhook`. Metrics count by it.
  public var kind: String
  /// What is wrong. Like the advice, it names no buyer and holds no secret.
  public var summary: String
  /// What to do about it.
  public var advice: String
  /// The admin's page on which to do that.
  public var link: String?

  public init(kind: String, subject: String? = nil, summary: String, advice: String, link: String? = nil) {
    id = Self.id(kind: kind, subject: subject)
    self.kind = kind
    self.summary = summary
    self.advice = advice
    self.link = link
  }

  fileprivate static func id(kind: String, subject: String?) -> String { subject.map { "\(kind).\($0)" } ?? kind }
}

/// A feature has met trouble, perhaps the same as before.
public struct AlertRaised: Event, Equatable {
  public static let name: String = "alert.raised"

  public let alert: Alert
}

/// Something has worked, so any alert about it is out of date.
public struct AlertCleared: Event, Equatable {
  public static let name: String = "alert.cleared"

  public let alertId: String
}

extension Transaction {
  /// Shows an alert to the merchant, in place of any with the same id. Its lock comes after all others.
  public func raise(_ alert: Alert) throws { try publish(AlertRaised(alert: alert)) }

  /// Takes an alert away, if there is one.
  public func clearAlert(kind: String, subject: String? = nil) throws {
    try publish(AlertCleared(alertId: Alert.id(kind: kind, subject: subject)))
  }
}
