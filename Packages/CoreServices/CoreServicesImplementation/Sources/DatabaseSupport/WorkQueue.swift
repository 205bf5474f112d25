import CoreServicesInterface
import Foundation

/// A transaction's closure, and the task that waits for it.
package protocol Work: AnyObject {
  /// Runs the closure and keeps its value. It may be called again.
  func run(on connection: any SQLConnection) throws
  /// Resumes the task, with the value that was kept unless there is an error.
  func finish(_ error: (any Error)?)
  var isReadOnly: Bool { get }
  /// How long ago it was queued.
  var age: Duration { get }
}

/// A bounded queue from async callers to threads that may block.
package final class WorkQueue: @unchecked Sendable {
  private let capacity: Int
  private let condition: NSCondition = NSCondition()
  private let workers: DispatchGroup = DispatchGroup()
  private var waiting: [any Work] = []
  private var isClosed: Bool = false

  package init(capacity: Int = 4096) { self.capacity = capacity }

  /// How long the next work has waited.
  package var backlog: Duration { condition.withLock { waiting.first?.age ?? .zero } }

  package func submit<Value: Sendable>(
    readOnly: Bool = false, _ body: @escaping @Sendable (any SQLConnection) throws -> Value
  ) async throws
    -> Value
  {
    try await withCheckedThrowingContinuation { continuation in
      condition.withLock {
        guard !isClosed, waiting.count < capacity else {
          let cause = isClosed ? "The database is closed." : "Too many transactions are waiting."
          return continuation.resume(throwing: DatabaseError.unavailable(cause))
        }
        waiting.append(WaitingTask(isReadOnly: readOnly, body: body, continuation: continuation))
        condition.signal()
      }
    }
  }

  /// Starts a thread that hands `perform` whatever is waiting, up to `batchSize` at a time, until the queue closes.
  package func startWorker(
    named name: String, batchSize: Int = 1, perform: @escaping @Sendable ([any Work]) -> Void,
    onExit: @escaping @Sendable () -> Void
  ) {
    workers.enter()
    let thread = Thread { [self] in
      while let batch = take(upTo: batchSize) { perform(batch) }
      onExit()
      workers.leave()
    }
    thread.name = name
    thread.stackSize = 4 << 20
    thread.start()
  }

  /// Refuses new work, and returns once the workers have done the rest.
  package func close() async {
    condition.withLock {
      isClosed = true
      condition.broadcast()
    }
    await withCheckedContinuation { continuation in workers.notify(queue: .global()) { continuation.resume() } }
  }

  private func take(upTo count: Int) -> [any Work]? {
    condition.withLock {
      while waiting.isEmpty, !isClosed { condition.wait() }
      let batch = Array(waiting.prefix(count))
      waiting.removeFirst(batch.count)
      return batch.isEmpty ? nil : batch
    }
  }
}

private final class WaitingTask<Value: Sendable>: Work {
  let isReadOnly: Bool
  private let body: @Sendable (any SQLConnection) throws -> Value
  private let continuation: CheckedContinuation<Value, any Error>
  private let queuedAt: ContinuousClock.Instant = .now
  private var result: Result<Value, any Error> = .failure(DatabaseError.failed("The transaction never ran."))

  init(
    isReadOnly: Bool, body: @escaping @Sendable (any SQLConnection) throws -> Value,
    continuation: CheckedContinuation<Value, any Error>
  ) {
    self.isReadOnly = isReadOnly
    self.body = body
    self.continuation = continuation
  }

  var age: Duration { .now - queuedAt }

  func run(on connection: any SQLConnection) throws { result = .success(try body(connection)) }
  func finish(_ error: (any Error)?) { continuation.resume(with: error.map(Result.failure) ?? result) }
}
