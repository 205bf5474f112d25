import CoreServicesInterface

/// Counts the open alerts, by kind.
struct AlertMetrics: MetricSource {
  let database: any Database
  let standing: [Alert]

  func metrics() async -> [Metric] {
    let stored: [(String, Int)]? = try? await database.read {
      try $0.rows("SELECT kind, COUNT(*) AS count FROM health_alerts GROUP BY kind").map {
        try ($0["kind"], $0["count"])
      }
    }
    guard let stored else { return [] }
    let counts = Dictionary(stored + standing.map { ($0.kind, 1) }, uniquingKeysWith: +).sorted { $0.key < $1.key }
    return [
      Metric(
        "shopd_alerts", .gauge, "What is wrong that only the merchant can mend, by kind.",
        samples: counts.map { Metric.Sample(Double($0.value), labels: ["kind": $0.key]) })
    ]
  }
}
