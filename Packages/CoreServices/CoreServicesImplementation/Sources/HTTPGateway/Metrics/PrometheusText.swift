import CoreServicesInterface

extension HTTPResponse {
  /// Metrics in Prometheus's text format.
  init(metrics: [Metric]) {
    let lines = metrics.flatMap { metric in
      ["# HELP \(metric.name) \(metric.summary)\n", "# TYPE \(metric.name) \(metric.kind.rawValue)\n"]
        + metric.samples.map { metric.name + $0.line }
    }
    self.init(
      status: 200, headers: ["Content-Type": "text/plain; version=0.0.4; charset=utf-8", "Cache-Control": "no-store"],
      body: .bytes(Array(lines.joined().utf8)))
  }
}

extension Metric.Sample {
  // Labels are names from the source code, so none needs escaping.
  fileprivate var line: String {
    let pairs = labels.map { "\($0)=\"\($1)\"" }.joined(separator: ",")
    let number = Int(exactly: value).map { String($0) } ?? String(value)
    return pairs.isEmpty ? "\(suffix) \(number)\n" : "\(suffix){\(pairs)} \(number)\n"
  }
}
