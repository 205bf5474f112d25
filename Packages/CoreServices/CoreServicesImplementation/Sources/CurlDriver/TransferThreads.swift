import CoreServicesInterface
import Foundation
import Synchronization

/// Gives each call a thread of its own, so that neither a slow server nor a slow name look-up holds up another.
final class TransferThreads: Sendable {
  private static let limit: Int = 512

  private let running: Atomic<Int> = Atomic(0)

  func run<Value: Sendable>(_ body: @escaping @Sendable () throws -> Value) async throws -> Value {
    defer { running.subtract(1, ordering: .relaxed) }
    guard running.add(1, ordering: .relaxed).newValue <= Self.limit else {
      throw DeliveryError(description: "\(Self.limit) calls are under way already.")
    }
    return try await withCheckedThrowingContinuation { continuation in
      let thread = Thread {
        Self.blockBrokenPipeSignal()
        continuation.resume(with: Result(catching: body))
      }
      thread.name = "curl"
      thread.stackSize = 1 << 20
      thread.start()
    }
  }

  /// A TLS library may write to a closed socket, which would otherwise end the process.
  private static func blockBrokenPipeSignal() {
    var signals = sigset_t()
    sigemptyset(&signals)
    sigaddset(&signals, SIGPIPE)
    pthread_sigmask(SIG_BLOCK, &signals, nil)
  }
}
