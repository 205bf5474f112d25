import CoreServicesInterface
import Models
import NotificationsInterface

/// One run of a receiver's job. It makes one round of calls, so that it is short enough to finish at shutdown.
struct Courier {
  private static let callsAtOnce: Int = 8

  let log: any Log

  /// A crash between a call and its record repeats the call, with the same id.
  func deliverDue(
    to receiver: Receiver, in workflow: any WorkflowContext, by send: @escaping @Sendable (Parcel) async throws -> Void
  ) async throws {
    let parcels = try await workflow.read { try Outbox(of: receiver, $0).due(limit: Self.callsAtOnce) }
    let calls = parcels.map { parcel in (parcel.delivery, Task { await Self.attempt { try await send(parcel) } }) }
    var results: [(delivery: Delivery, attempt: Attempt)] = []
    for (delivery, call) in calls { results.append((delivery, await call.value)) }

    try await workflow.write { [results] transaction in
      try transaction.lockNotifications()
      let outbox = Outbox(of: receiver, transaction)
      // A retry that gets through means that the receiver is back.
      if results.contains(where: { $0.attempt == .delivered && $0.delivery.attempts > 0 }) { try outbox.hurry() }
      for (delivery, attempt) in results { try outbox.record(attempt, of: delivery.id) }
      try outbox.scheduleNext()
    }
    for (delivery, attempt) in results where attempt != .delivered {
      log.record(
        .warning, "A delivery failed",
        ["receiver": receiver.key, "delivery": delivery.id.rawValue, "cause": attempt.error])
    }
  }

  private static func attempt(_ call: () async throws -> Void) async -> Attempt {
    do {
      try await call()
      return .delivered
    } catch let refusal as MailRefusal {
      return .refused(refusal.description)
    } catch {
      return .failed("\(error)")
    }
  }
}
