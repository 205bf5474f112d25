import Foundation
import Synchronization

/// The far end of one connection, and when it must have done its part.
final class Client: Sendable {
  /// A little longer than libmicrohttpd's own wait, which closes a silent connection but not one that trickles.
  private static let requestLineSeconds: Int = Int(MicrohttpdServer.idleSeconds) + 5
  private static let transferSeconds: Int = 20
  private static let leastBytesPerSecond: Int = 16 << 10

  let address: String?
  /// Whose share of the connections it takes. A proxy's is nobody's.
  fileprivate let owner: String?
  fileprivate let descriptor: Int32
  /// In the time that the slowest client allowed takes to send a byte, so that no small chunk is rounded away.
  private let deadline: Atomic<Int> = Atomic(.max)

  init(descriptor: Int32, address: String?, owner: String?) {
    self.owner = owner
    self.descriptor = descriptor
    self.address = address
  }

  func expectRequest(from now: Int) { setDeadline(second: now + Self.requestLineSeconds) }
  func expectTransfer(from now: Int) { setDeadline(second: now + Self.transferSeconds) }
  func expectNothing() { deadline.store(.max, ordering: .relaxed) }

  /// Gives a transfer the time that this many bytes may take.
  func allowTime(forBytes count: Int) {
    let (later, overflow) = deadline.load(ordering: .relaxed).addingReportingOverflow(count)
    if !overflow { deadline.store(later, ordering: .relaxed) }
  }

  fileprivate func isLate(at now: Int) -> Bool { deadline.load(ordering: .relaxed) < now * Self.leastBytesPerSecond }

  private func setDeadline(second: Int) { deadline.store(second * Self.leastBytesPerSecond, ordering: .relaxed) }
}

/// The open connections. Their time is a count of seconds, so a request reads no clock and sets no timer.
final class Clients: Sendable {
  private let load: ServerLoad
  private let seconds: Atomic<Int> = Atomic(0)
  private let open: Mutex<[ObjectIdentifier: Client]> = Mutex([:])

  init(load: ServerLoad) { self.load = load }

  var now: Int { seconds.load(ordering: .relaxed) }

  func add(_ client: Client) {
    client.expectRequest(from: now)
    open.withLock { $0[ObjectIdentifier(client)] = client }
    guard !load.connections.take(for: client.owner) else { return }
    // It counts until libmicrohttpd has noticed, and closed it.
    _ = load.connections.take(for: client.owner, evenBeyondLimit: true)
    hangUp(on: client)
  }

  /// libmicrohttpd closes the socket only after this, so a listed descriptor is never another file's.
  func remove(_ client: Client) {
    open.withLock { $0[ObjectIdentifier(client)] = nil }
    load.connections.giveBack(for: client.owner)
  }

  /// Moves time on, and hangs up on whoever is then late.
  func advance(seconds passed: Int) {
    let now = seconds.add(passed, ordering: .relaxed).newValue
    for client in open.withLock({ $0.values.filter { $0.isLate(at: now) } }) {
      client.expectNothing()
      load.timeouts.add(1, ordering: .relaxed)
      hangUp(on: client)
    }
  }

  /// libmicrohttpd cannot be told this from another thread, but it notices a dead socket.
  func hangUp(on client: Client) {
    open.withLock { if $0[ObjectIdentifier(client)] != nil { shutdown(client.descriptor, Int32(SHUT_RDWR)) } }
  }
}
