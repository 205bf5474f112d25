import CoreServicesInterface
import Models
import Synchronization

/// The replies to one watch, for everyone who follows it with the same credential. Each change is read once.
final class Feed: Sendable {
  /// What a read of the watch came to, as a server-sent event.
  enum Update: Sendable {
    case reply([UInt8])
    /// It ends the watch.
    case refusal([UInt8])
    /// The database will be back, and will wake every watcher when it is.
    case unavailable
  }

  private struct State {
    var followers: [ObjectIdentifier: AsyncStream<Void>.Continuation] = [:]
    /// The latest read, unless something may have changed since it began.
    var latest: Task<Update, Never>?
    var sources: [Task<Void, Never>] = []
  }

  /// Finds clients that have gone, and changes that signal nothing, such as a sale that starts.
  private static let heartbeat: Duration = .seconds(15)

  private let read: @Sendable () async throws -> JSON
  private let state: Mutex<State> = Mutex(State())

  init(signals: AsyncStream<Void>, read: @escaping @Sendable () async throws -> JSON) {
    self.read = read
    let sources = [
      Task { for await _ in signals { wake() } },
      Task { while (try? await Task.sleep(for: Self.heartbeat)) != nil { wake() } },
    ]
    state.withLock { $0.sources = sources }
  }

  /// Yields at once, and whenever the reply may have changed. Wake-ups that were not yet taken collapse into one.
  func add(_ follower: AnyObject) -> AsyncStream<Void> {
    let (wakeUps, waker) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    state.withLock { [id = ObjectIdentifier(follower)] state in
      state.followers[id] = waker
      state.latest = nil
    }
    waker.yield()
    return wakeUps
  }

  /// Returns whether that was the last follower, and the feed has ended.
  func remove(_ follower: ObjectIdentifier) -> Bool {
    let sources: [Task<Void, Never>] = state.withLock { state in
      state.followers[follower] = nil
      return state.followers.isEmpty ? state.sources : []
    }
    for source in sources { source.cancel() }
    return !sources.isEmpty
  }

  func latest() async -> Update {
    await state.withLock { [read] state in
      let latest = state.latest ?? Task { await Self.update(from: read) }
      state.latest = latest
      return latest
    }.value
  }

  private func wake() {
    let followers = state.withLock { state in
      state.latest = nil
      return state.followers.values
    }
    for follower in followers { follower.yield() }
  }

  private static func update(from read: () async throws -> JSON) async -> Update {
    do {
      return .reply(Array("data: ".utf8) + (try await read()).serialized + "\n\n".utf8)
    } catch {
      let problem = Problem(reporting: error)
      guard problem.code != .unavailable else { return .unavailable }
      return .refusal(Array("event: problem\ndata: \((try? JSON(encoding: problem)) ?? [:])\n\n".utf8))
    }
  }
}
