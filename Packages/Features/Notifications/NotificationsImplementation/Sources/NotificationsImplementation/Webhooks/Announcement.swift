import CoreServicesInterface
import Models
import NotificationsInterface

/// What webhooks are told of one event.
struct Announcement {
  let type: String
  /// The same for a repeat.
  let cause: String
  let occurredAt: Timestamp
  let subject: String
  let data: JSON
  let owner: DataOwner?

  func queue(for endpoints: [Endpoint], in transaction: any Transaction) throws {
    let body: JSON = ["type": .string(type), "timestamp": .string(occurredAt.description), "data": data]
    for endpoint in endpoints {
      let isDisabled: Bool = try endpoint.outage(in: transaction)?.disabledAt != nil
      try Outbox(of: .webhook(endpoint.id), transaction).add(
        body.description, type: type, cause: cause, about: subject, ownedBy: owner,
        status: isDisabled ? .kept : .pending)
    }
  }
}
