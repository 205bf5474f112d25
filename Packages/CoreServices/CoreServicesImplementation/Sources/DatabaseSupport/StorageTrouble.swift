import CoreServicesInterface
import Synchronization

/// Remembers for a while that a change failed for want of room, since a check that stores nothing would not notice.
package final class StorageTrouble: Sendable {
  private static let memory: Duration = .seconds(5)

  private let latest: Mutex<(cause: String, at: ContinuousClock.Instant)?> = Mutex(nil)

  package init() {}

  package func note(_ cause: String) { latest.withLock { $0 = (cause, .now) } }

  package func requireNone() throws {
    guard let latest = latest.withLock({ $0 }), .now - latest.at < Self.memory else { return }
    throw DatabaseError.unavailable(latest.cause)
  }
}
