import ClientTurns
import CoreServicesInterface
import Models
import Synchronization

/// How much work a server takes on at once, and how much it has.
public final class ServerLoad: MetricSource {
  static let connectionLimit: Int = 8192

  /// Requests that the responder is working on. A slow sender or reader is not one, so it cannot keep others out.
  let requests: Places
  let connections: Places
  let bodyBytes: SharedMemory
  /// Apart from other bodies, so that strangers get none of the room that admins need.
  let uploadBytes: SharedMemory
  let replyBytes: SharedMemory
  /// Parsing a large body keeps a core busy, so one client's must not have them all.
  let largeBodies: Turns = Turns(atOnce: 1)
  let neverRefused: Set<String>
  let refusals: Atomic<Int> = Atomic(0)
  let timeouts: Atomic<Int> = Atomic(0)
  private let statuses: Mutex<[Int: Int]> = Mutex([:])

  /// `neverRefused` are the targets that must answer under overload too, such as a health check.
  public init(
    requests: Int = 1024, bodyBytes: Int = 32 << 20, uploadBytes: Int = Limits.uploadBytes,
    neverRefused: Set<String> = [], replyBytes: Int = 128 << 20, connectionsPerClient: Int = 1024
  ) {
    self.requests = Places(requests, share: max(1, requests / 2))
    connections = Places(Self.connectionLimit, share: connectionsPerClient)
    self.bodyBytes = SharedMemory(bodyBytes)
    // The largest upload leaves room for other admins' forms.
    self.uploadBytes = SharedMemory(uploadBytes + bodyBytes)
    self.replyBytes = SharedMemory(replyBytes)
    self.neverRefused = neverRefused
  }

  public func metrics() -> [Metric] {
    let responses = statuses.withLock { $0 }.sorted { $0.key < $1.key }.map {
      Metric.Sample(Double($0.value), labels: ["status": String($0.key)])
    }
    return [
      Metric("shopd_http_responses_total", .counter, "HTTP replies, by status.", samples: responses),
      Metric("shopd_http_requests_in_flight", .gauge, "Requests being worked on.", value: Double(requests.used)),
      Metric(
        "shopd_http_requests_refused_total", .counter, "Requests refused with 503 for overload.",
        value: Double(refusals.load(ordering: .relaxed))),
      Metric(
        "shopd_http_body_bytes", .gauge, "Memory that large request bodies hold.",
        value: Double(bodyBytes.used + uploadBytes.used)),
      Metric("shopd_http_reply_bytes", .gauge, "Memory that large replies hold.", value: Double(replyBytes.used)),
      Metric("shopd_http_connections", .gauge, "Open connections.", value: Double(connections.used)),
      Metric(
        "shopd_http_slow_clients_total", .counter, "Connections closed for sending or reading too slowly.",
        value: Double(timeouts.load(ordering: .relaxed))),
    ]
  }

  func countResponse(status: Int) { statuses.withLock { $0[status, default: 0] += 1 } }

  /// Counts a refusal, and says why it is one.
  func overload(_ cause: String) -> Problem {
    refusals.add(1, ordering: .relaxed)
    return Problem(.unavailable, "The daemon has too many \(cause). Try again shortly.")
  }
}
