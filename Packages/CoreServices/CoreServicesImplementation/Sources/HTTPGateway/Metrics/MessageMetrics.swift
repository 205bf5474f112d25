import CoreServicesInterface
import Models
import Synchronization

/// Counts and times the requests from outside, by message.
public final class MessageMetrics: MetricSource {
  private struct Series {
    let message: String
    var successes: Int = 0
    var failures: [ProblemCode: Int] = [:]
    /// How many fell between each bound and the one before it. The last is for those beyond every bound.
    var buckets: [Int] = Array(repeating: 0, count: MessageMetrics.bounds.count + 1)
    var seconds: Double = 0
  }

  private static let bounds: [Double] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10]

  private let series: Mutex<[ObjectIdentifier: Series]> = Mutex([:])

  public init() {}

  /// The bus, with one more stage in front of its own middleware.
  public func measuring(_ bus: any MessageSender) -> any MessageSender { MeasuredSender(bus: bus, metrics: self) }

  public func metrics() -> [Metric] {
    let all = series.withLock { Array($0.values) }.sorted { $0.message < $1.message }
    return [
      Metric("shopd_messages_total", .counter, "Requests, by message and outcome.", samples: all.flatMap(outcomes)),
      Metric(
        "shopd_message_duration_seconds", .histogram, "How long a message took to answer.",
        samples: all.flatMap(durations)),
    ]
  }

  func record(_ request: any Request.Type, failure: ProblemCode?, took duration: Duration) {
    let seconds = Double(duration.components.seconds) + Double(duration.components.attoseconds) / 1e18
    let bucket = Self.bounds.firstIndex { seconds <= $0 } ?? Self.bounds.count
    func add(to series: inout Series) {
      if let failure { series.failures[failure, default: 0] += 1 } else { series.successes += 1 }
      series.buckets[bucket] += 1
      series.seconds += seconds
    }
    series.withLock { add(to: &$0[ObjectIdentifier(request), default: Series(message: request.name)]) }
  }

  private func outcomes(of series: Series) -> [Metric.Sample] {
    let failures = series.failures.sorted { $0.key < $1.key }.map { ($0.key.rawValue, $0.value) }
    return ([("ok", series.successes)] + failures).map { outcome, count in
      Metric.Sample(Double(count), labels: ["message": series.message, "outcome": outcome])
    }
  }

  private func durations(of series: Series) -> [Metric.Sample] {
    var total = 0
    let buckets = zip(Self.bounds.map { String($0) } + ["+Inf"], series.buckets).map { bound, count in
      total += count
      return Metric.Sample(Double(total), suffix: "_bucket", labels: ["message": series.message, "le": bound])
    }
    return buckets + [
      Metric.Sample(series.seconds, suffix: "_sum", labels: ["message": series.message]),
      Metric.Sample(Double(total), suffix: "_count", labels: ["message": series.message]),
    ]
  }
}

private struct MeasuredSender: MessageSender {
  let bus: any MessageSender
  let metrics: MessageMetrics

  func send<R: Request>(_ request: R, _ envelope: Envelope) async throws(Problem) -> R.Reply {
    let start = ContinuousClock.now
    do {
      let reply = try await bus.send(request, envelope)
      metrics.record(R.self, failure: nil, took: .now - start)
      return reply
    } catch {
      metrics.record(R.self, failure: error.code, took: .now - start)
      throw error
    }
  }
}
