import Dispatch
import Synchronization

/// Where transactions overlap, it has them commit one at a time, so that the model sees the shop after each.
final class CommitGate: Sendable {
  /// One transaction's turn. Its body may be run again, and so come to the gate twice.
  final class Turn: Sendable {
    private let gate: CommitGate
    private let isHeld = Atomic(false)

    init(at gate: CommitGate) { self.gate = gate }

    /// Blocks the database's thread, while the transaction keeps its locks.
    func take() { if !isHeld.exchange(true, ordering: .relaxed) { gate.semaphore.wait() } }
    func end() { if isHeld.exchange(false, ordering: .relaxed) { gate.semaphore.signal() } }
  }

  private let semaphore = DispatchSemaphore(value: 1)

  /// Returns once the model has seen whatever was committed before this was called.
  func pass() async {
    await withCheckedContinuation { continuation in
      DispatchQueue.global().async { [semaphore] in
        semaphore.wait()
        semaphore.signal()
        continuation.resume()
      }
    }
  }
}
