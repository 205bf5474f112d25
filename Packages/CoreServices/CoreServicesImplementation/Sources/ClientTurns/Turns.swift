import Synchronization

/// Lets each client have only so much work under way. The rest waits behind its own, and not ahead of other clients'.
package final class Turns: Sendable {
  private struct Queue {
    var running: Int = 0
    var waiting: ArraySlice<CheckedContinuation<Void, Never>> = []
  }

  private let atOnce: Int
  private let queues: Mutex<[String: Queue]> = Mutex([:])

  package init(atOnce: Int) { self.atOnce = atOnce }

  package func take<Value>(for client: String?, _ work: () async throws -> Value) async rethrows -> Value {
    guard let client else { return try await work() }
    await withCheckedContinuation { turn in
      queues.withLock { queues in
        guard queues[client, default: Queue()].running < atOnce else {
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
