/// An event that webhooks and the feed carry, once a contract lists it.
public protocol WebhookEvent: Event {
  associatedtype Payload: Codable

  /// The `data` of the body that is posted.
  var data: Payload { get }
  /// The id of what it is about, such as a review. It outlasts an erasure, so it must not say who anyone is.
  var subjectId: String { get }
  /// Whose personal data `data` holds, if anyone's. Once they are erased, its deliveries have only the `subjectId`.
  var dataOwner: DataOwner? { get }
}

/// Whose personal data something holds.
public enum DataOwner: Equatable, Sendable {
  case customer(CustomerID)
  /// Whoever placed an order, perhaps as a guest.
  case buyer(of: OrderID)
}
