import CoreServicesInterface
import Models
import Synchronization

/// Serves watches as server-sent events.
///
/// A watcher holds one wake-up and one reply. It takes another only once the last has been sent, so a slow one
/// skips to the latest state instead of building a queue.
final class Watchers: Sendable {
  /// Those who must get the same replies, however each spelt its request.
  private struct Audience: Hashable {
    let message: String
    let fields: [UInt8]
    let credential: String?
  }

  private let bus: any MessageSender
  private let source: any SignalSource
  private let places: WatchPlaces = WatchPlaces()
  private let feeds: Mutex<[Audience: Feed]> = Mutex([:])

  init(bus: any MessageSender, source: any SignalSource) {
    self.bus = bus
    self.source = source
  }

  /// `renewed` gives the envelope for each later read.
  func stream(
    _ watch: some Watch, credential: String?, _ envelope: Envelope,
    renewed: @escaping @Sendable () async throws -> Envelope
  ) async throws -> HTTPResponse {
    // Asked once here so that a refusal has its proper status, and puts no other watch out.
    _ = try await bus.send(watch, envelope)
    let place: WatchPlaces.Place = try places.take(on: watch.topic, for: envelope.client)
    let audience: Audience = Audience(
      message: type(of: watch).name, fields: try JSON(encoding: watch).serialized, credential: credential)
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
      try await place.keep { try await Self.write(feed, on: wakeUps, to: writer) }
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
