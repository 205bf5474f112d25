import CoreServicesInterface
import DatabaseSupport
import Foundation
import Synchronization

/// Hears every daemon's signals on a connection of its own, from the first time that anyone listens.
final class PostgresListener: Sendable {
  /// One for each schema, so that shops that share a database do not wake each other.
  static let channel: SQL = "'shopd_' || md5(current_schema())"

  private let url: PostgresURL
  private let hub: SignalHub = SignalHub()
  private let hasStarted: Atomic<Bool> = Atomic(false)
  private let isStopped: Atomic<Bool> = Atomic(false)

  init(url: PostgresURL) { self.url = url }

  func signals(on topic: String) -> AsyncStream<Void> {
    let signals = hub.signals(on: topic)
    if !hasStarted.exchange(true, ordering: .relaxed) {
      Thread.detachNewThread { [self] in
        while !isStopped.load(ordering: .relaxed) {
          do { try listen() } catch { Thread.sleep(forTimeInterval: 0.5) }
        }
      }
    }
    return signals
  }

  func stop() { isStopped.store(true, ordering: .relaxed) }

  private func listen() throws {
    let session = try PostgresSession(url)
    guard let channel: String = try session.run(["SELECT \(sql: Self.channel) AS name"])[0].rows.first?["name"] else {
      throw DatabaseError.failed("There is no schema.")
    }
    try session.run(["LISTEN \(identifier: channel)"])
    // Anything may have happened while nobody was listening.
    hub.signalAll()
    while !isStopped.load(ordering: .relaxed) {
      for topic in try session.notifications(waitingMilliseconds: 500) { hub.signal(topic) }
    }
  }
}
