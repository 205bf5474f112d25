import CoreServicesInterface
import Models
import NotificationsInterface

/// One run of a receiver's job: one round of calls.
struct Courier {
  private static let callsAtOnce: Int = 8

  let log: any Log

  /// A crash between a call and its record repeats the call, with the same id.
  ///
  /// - Parameter isUnchanged: Whether the receiver is still the one that was called. If not, its answers say nothing
  ///   of the new one.
  func deliverDue(
    to receiver: Receiver, in workflow: any WorkflowContext,
    isUnchanged: @escaping @Sendable (any Transaction) throws -> Bool = { _ in true },
    by send: @escaping @Sendable (Parcel) async throws -> Attempt
  ) async throws {
    let parcels = try await workflow.read { try Outbox(of: receiver, $0).due(limit: Self.callsAtOnce) }
    let calls = parcels.map { parcel in
      Task {
        let attempt = await Attempt.of { try await send(parcel) }
        // Another call of the round may last for minutes, and a restart meanwhile must not repeat this one.
        if attempt == .delivered, parcels.count > 1 {
          try? await workflow.write { transaction in
            try transaction.lockNotifications()
            try Outbox(of: receiver, transaction).record(attempt, of: parcel.delivery.id)
          }
        }
        return (parcel.delivery, attempt)
      }
    }
    var results: [(delivery: Delivery, attempt: Attempt)] = []
    for call in calls { results.append(await call.value) }

    try await workflow.write { [results] transaction in
      try transaction.lockNotifications()
      let outbox = Outbox(of: receiver, transaction)
      // A retry that gets through means that the receiver is back.
      if results.contains(where: { $0.attempt == .delivered && $0.delivery.attempts > 0 }) { try outbox.hurry() }
      for (delivery, attempt) in results { try outbox.record(attempt, of: delivery.id) }
      if try isUnchanged(transaction) { try OutageBook(of: receiver, transaction).record(results.map(\.attempt)) }
      try outbox.scheduleNext()
    }
    for (delivery, attempt) in results where attempt != .delivered {
      log.record(
        .warning, "A delivery failed",
        ["receiver": receiver.key, "delivery": delivery.id.rawValue, "cause": attempt.error])
    }
  }
}
