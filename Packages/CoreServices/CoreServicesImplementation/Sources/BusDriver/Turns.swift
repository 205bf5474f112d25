import Synchronization

/// Lets each client have only a few transactions at the database at once. The rest wait behind its own, so one
/// client cannot put the database far enough behind for others to be refused.
final class Turns: Sendable {
  private struct Queue {
    var running: Int = 0
    var waiting: ArraySlice<CheckedContinuation<Void, Never>> = []
  }

  private static let atOnce: Int = 8

  private let queues: Mutex<[String: Queue]> = Mutex([:])

  func take<Value>(for client: String?, _ work: () async throws -> Value) async rethrows -> Value {
    guard let client else { return try await work() }
    await withCheckedContinuation { turn in
      queues.withLock { queues in
        guard queues[client, default: Queue()].running < Self.atOnce else {
          return queues[client, default: Queue()].waiting.append(turn)
        }
        queues[client, default: Queue()].running += 1
        turn.resume()
      }
    }
    defer { pass(of: client) }
    return try await work()
  }

  private func pass(of client: String) {
    queues.withLock { queues in
      if let next = queues[client]?.waiting.popFirst() { return next.resume() }
      queues[client]?.running -= 1
      if queues[client]?.running == 0 { queues[client] = nil }
    }
  }
}
