import CoreServicesInterface
import Models

/// Turns a change into a delivery for each of its subjects. Hearing the same event again adds nothing.
enum ChangeAnnouncer {
  private static let subjectsAtOnce: Int = 100

  /// Most shops have no webhook that asks, and are spared a job.
  static func isUnwanted<E: ChangeEvent>(_ stored: StoredEvent<E>, in transaction: any Transaction) throws -> Bool {
    try !WebhookTable(transaction).wantedEvents().contains(E.name)
  }

  static func announce<E: ChangeEvent>(_ stored: StoredEvent<E>, in workflow: any WorkflowContext) async throws {
    let all: [String] = stored.event.subjectIds
    for start in stride(from: 0, to: all.count, by: subjectsAtOnce) {
      let ids: [String] = Array(all[start...].prefix(subjectsAtOnce))
      try await workflow.write { transaction in
        try transaction.lockNotifications()
        let endpoints: [Endpoint] = try WebhookTable(transaction).all().filter { $0.events.contains(E.name) }
        let subjects: [String: JSON] = try E.subjects(ids, in: transaction)
        for id in ids {
          let announcement: Announcement = Announcement(
            type: E.name, cause: "\(stored.id) \(id)", occurredAt: stored.occurredAt, subject: id,
            data: subjects[id] ?? Eraser.remains(of: id), owner: E.dataOwner(of: id))
          try announcement.queue(for: endpoints, in: transaction)
        }
      }
    }
  }
}
