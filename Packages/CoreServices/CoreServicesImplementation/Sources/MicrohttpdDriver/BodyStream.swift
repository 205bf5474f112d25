import CoreServicesInterface
import Synchronization

/// Hands one chunk at a time from the task that produces a body to libmicrohttpd's thread.
final class BodyStream: HTTPBodyWriter {
  enum Ending {
    case whole
    /// The connection closes with no last chunk, so that the client can tell.
    case broken
  }

  enum Progress {
    case copied(Int)
    case ended(Ending)
  }

  private struct State {
    var pending: ArraySlice<UInt8> = []
    var writer: CheckedContinuation<Void, any Error>?
    var producer: Task<Void, Never>?
    var isSuspended: Bool = false
    var ending: Ending?
  }

  private let connection: Connection
  private let state: Mutex<State> = Mutex(State())

  init(connection: Connection, produce: @escaping @Sendable (any HTTPBodyWriter) async throws -> Void) {
    self.connection = connection
    let producer = Task {
      close((try? await produce(self)) == nil ? .broken : .whole)
    }
    state.withLock { if $0.ending == nil { $0.producer = producer } }
  }

  func write(_ bytes: [UInt8]) async throws {
    guard !bytes.isEmpty else { return }
    try await withCheckedThrowingContinuation { (writer: CheckedContinuation<Void, any Error>) in
      state.withLock { state in
        guard state.ending == nil else { return writer.resume(throwing: CancellationError()) }
        (state.pending, state.writer) = (bytes[...], writer)
        wake(&state)
      }
    }
  }

  /// With no bytes to give yet, it suspends the connection.
  func read(into buffer: UnsafeMutableRawBufferPointer) -> Progress {
    state.withLock { state in
      guard !state.pending.isEmpty else {
        if let ending = state.ending { return .ended(ending) }
        state.isSuspended = true
        connection.suspend()
        return .copied(0)
      }
      let chunk = state.pending.prefix(buffer.count)
      chunk.withUnsafeBytes { buffer.copyMemory(from: $0) }
      state.pending = state.pending.dropFirst(chunk.count)
      if state.pending.isEmpty { state.writer.take()?.resume() }
      return .copied(chunk.count)
    }
  }

  /// Asks the producer to finish. The body is whole if it then returns, rather than throws.
  func cancelProducer() { state.withLock { $0.producer }?.cancel() }

  func close(_ ending: Ending) {
    let producer = state.withLock { state in
      state.ending = state.ending ?? ending
      // A client that has stopped reading keeps its connection for a while, but need not keep this.
      if state.ending == .broken { state.pending = [] }
      state.writer.take()?.resume(throwing: CancellationError())
      wake(&state)
      return state.producer.take()
    }
    producer?.cancel()
  }

  private func wake(_ state: inout State) {
    if state.isSuspended { connection.resume() }
    state.isSuspended = false
  }
}
