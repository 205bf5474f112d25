/// Something that an operator watches, as it stands now.
public struct Metric: Sendable {
  /// How its values behave over time.
  public enum Kind: String, Sendable {
    case counter, gauge, histogram
  }

  /// One of its values.
  public struct Sample: Sendable {
    /// For a histogram: `_bucket`, `_sum` or `_count`.
    public var suffix: String
    /// Each value is from a small, fixed set, and never from a request.
    public var labels: KeyValuePairs<String, String>
    public var value: Double

    public init(_ value: Double, suffix: String = "", labels: KeyValuePairs<String, String> = [:]) {
      self.suffix = suffix
      self.labels = labels
      self.value = value
    }
  }

  public var name: String
  public var kind: Kind
  public var summary: String
  public var samples: [Sample]

  public init(_ name: String, _ kind: Kind, _ summary: String, samples: [Sample]) {
    self.name = name
    self.kind = kind
    self.summary = summary
    self.samples = samples
  }

  /// A metric with one value and no labels.
  public init(_ name: String, _ kind: Kind, _ summary: String, value: Double) {
    self.init(name, kind, summary, samples: [Sample(value)])
  }
}

/// A part of the daemon that has metrics.
public protocol MetricSource: Sendable {
  /// Leaves out what it cannot find out.
  func metrics() async -> [Metric]
}
