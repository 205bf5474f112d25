import CoreServicesInterface
import Models

struct ReviewID: RandomID, SQLConvertible {
  static let prefix: String = "rev"
  /// So that the newest review has the greatest id.
  static let startsWithTime: Bool = true
  let rawValue: String
}

/// Anyone may read a published one, so it does not say who wrote it.
struct Review: Codable, Sendable {
  var id: ReviewID
  var handle: String
  var stars: Int
  var text: String
  var isPublished: Bool
}

struct ReviewPublished: WebhookEvent {
  static let name: String = "review.published"

  var data: Review
  var customerId: CustomerID
  var subjectId: String { data.id.rawValue }
  /// Erasing the customer then takes their words out of the stored deliveries too.
  var dataOwner: DataOwner? { .customer(customerId) }
}
