import Models
import Synchronization

/// The places that watchers have.
///
/// A closed connection is noticed only when it is next written to. So at a limit the client's own oldest watch,
/// which is the likeliest to be dead, gives way.
final class WatchPlaces: Sendable {
  /// One watcher's. It lasts as long as its response, which may be dropped without ever being written.
  final class Place: Sendable {
    private let places: WatchPlaces
    private let ending: AsyncThrowingStream<Never, any Error>
    fileprivate let end: AsyncThrowingStream<Never, any Error>.Continuation

    fileprivate init(of places: WatchPlaces) {
      self.places = places
      (ending, end) = AsyncThrowingStream.makeStream()
    }

    deinit { places.holders.withLock { [id = ObjectIdentifier(self)] in $0.removeAll { $0.id == id } } }

    /// Throws as soon as the place is lost, even if `work` is stuck on a client that does not read.
    func keep(during work: @escaping @Sendable () async throws -> Void) async throws {
      let worker: Task<Void, Never> = Task { [end] in
        do {
          try await work()
          end.finish()
        } catch { end.finish(throwing: error) }
      }
      defer { worker.cancel() }
      // In a task of its own, so that at shutdown it waits for the last write.
      let waiter: Task<Void, any Error> = Task { [ending] in for try await _ in ending {} }
      try await withTaskCancellationHandler {
        try await waiter.value
      } onCancel: {
        worker.cancel()
      }
    }
  }

  private struct Holder {
    let id: ObjectIdentifier
    let topic: String
    let client: String?
    let end: AsyncThrowingStream<Never, any Error>.Continuation
  }

  private static let perTopic: Int = 20
  private static let perClient: Int = 100
  private static let inAll: Int = 2000

  /// Oldest first.
  private let holders: Mutex<[Holder]> = Mutex([])

  func take(on topic: String, for client: String?) throws -> Place {
    let place: Place = Place(of: self)
    try holders.withLock { holders in
      let own: [Int] = client == nil ? [] : holders.indices.filter { holders[$0].client == client }
      var oldest: Int?
      if holders.count(where: { $0.topic == topic }) >= Self.perTopic {
        oldest = own.first { holders[$0].topic == topic }
        guard oldest != nil else {
          throw Problem(.rateLimited, "This is being watched \(Self.perTopic) times already. Close one of those first.")
        }
      } else if own.count >= Self.perClient || holders.count >= Self.inAll {
        oldest = own.first
        guard oldest != nil else { throw Problem(.unavailable, "Too many clients are watching.") }
      }
      if let oldest { holders.remove(at: oldest).end.finish(throwing: CancellationError()) }
      holders.append(Holder(id: ObjectIdentifier(place), topic: topic, client: client, end: place.end))
    }
    return place
  }
}
