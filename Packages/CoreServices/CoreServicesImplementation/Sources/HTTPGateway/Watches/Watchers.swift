import CoreServicesInterface
import Models
import Synchronization

/// Serves watches as server-sent events.
///
/// A watcher holds one wake-up and one reply. It takes another only once the last has been sent, so a slow one
/// skips to the latest state instead of building a queue.
final class Watchers: Sendable {
  /// Those who must get the same replies.
  struct Audience: Hashable {
    let target: String
    let credential: String?
  }

  /// What a watcher counts against.
  private enum Bound: Hashable {
    case daemon
    case topic(String)
    case client(String)

    var limit: Int {
      switch self {
      case .daemon: 2000
      case .topic: 20
      case .client: 100
      }
    }

    var refusal: Problem {
      switch self {
      case .daemon: Problem(.unavailable, "Too many clients are watching.")
      case .topic: Problem(.rateLimited, "This is being watched \(limit) times already. Close one of those first.")
      case .client: Problem(.rateLimited, "This address has \(limit) watches open already. Close one first.")
      }
    }
  }

  /// A watcher's place. It lasts as long as its response, which may be dropped without ever being written.
  private final class Place: Sendable {
    private let watchers: Watchers
    private let bounds: [Bound]

    init(within bounds: [Bound], of watchers: Watchers) throws {
      try watchers.counts.withLock { counts in
        if let full = bounds.first(where: { counts[$0, default: 0] >= $0.limit }) { throw full.refusal }
        for bound in bounds { counts[bound, default: 0] += 1 }
      }
      self.watchers = watchers
      self.bounds = bounds
    }

    deinit {
      watchers.counts.withLock { counts in
        for bound in bounds { counts[bound] = counts[bound].flatMap { $0 > 1 ? $0 - 1 : nil } }
      }
    }
  }

  private let bus: any MessageSender
  private let source: any SignalSource
  private let counts: Mutex<[Bound: Int]> = Mutex([:])
  private let feeds: Mutex<[Audience: Feed]> = Mutex([:])

  init(bus: any MessageSender, source: any SignalSource) {
    self.bus = bus
    self.source = source
  }

  /// `renewed` gives the envelope for each later read.
  func stream(
    _ watch: some Watch, to audience: Audience, _ envelope: Envelope,
    renewed: @escaping @Sendable () async throws -> Envelope
  ) async throws -> HTTPResponse {
    let bounds = [.daemon, .topic(watch.topic)] + (envelope.client.map { [Bound.client($0)] } ?? [])
    let place = try Place(within: bounds, of: self)
    // Asked once here so that a refusal has its proper status.
    _ = try await bus.send(watch, envelope)
    let headers = ["Content-Type": "text/event-stream", "Cache-Control": "no-store", "X-Accel-Buffering": "no"]
    let body = HTTPResponse.Body.stream { [self] writer in
      let (feed, wakeUps) = feeds.withLock { [bus, source] feeds in
        let feed =
          feeds[audience]
          ?? Feed(signals: source.signals(on: watch.topic)) {
            try JSON(encoding: try await bus.send(watch, renewed()), absence: .null)
          }
        feeds[audience] = feed
        return (feed, feed.add(place))
      }
      defer { feeds.withLock { if feed.remove(ObjectIdentifier(place)) { $0[audience] = nil } } }
      try await Self.write(feed, on: wakeUps, to: writer)
    }
    return HTTPResponse(status: 200, headers: headers, body: body)
  }

  private static func write(_ feed: Feed, on wakeUps: AsyncStream<Void>, to writer: any HTTPBodyWriter) async throws {
    var last: [UInt8] = []
    for await _ in wakeUps {
      switch await feed.latest() {
      case .refusal(let event): return try await writer.write(event)
      case .reply(let event) where event != last:
        last = event
        try await writer.write(event)
      case .reply, .unavailable: try await writer.write(Array(":\n\n".utf8))
      }
    }
  }
}
