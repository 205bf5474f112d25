import CoreServicesInterface
import Models

/// The state of the jobs of every daemon on the database.
public struct JobMetrics: MetricSource {
  private let database: any Database
  private let clock: any WallClock

  public init(database: any Database, clock: any WallClock) {
    self.database = database
    self.clock = clock
  }

  public func metrics() async -> [Metric] {
    let now = clock.now
    let jobs = try? await database.read { try Self.read(from: $0, at: now) }
    let isUp = Metric("shopd_database_up", .gauge, "1 if the database answered.", value: jobs == nil ? 0 : 1)
    return [isUp] + (jobs ?? [])
  }

  private static func read(from database: any SQLConnection, at now: Timestamp) throws -> [Metric] {
    let isWaiting: SQL = "run_at <= \(now) AND leased_until <= \(now)"
    return try database.rows(
      """
      SELECT COUNT(CASE WHEN \(sql: isWaiting) THEN 1 END) AS waiting, COUNT(CASE WHEN failures > 0 THEN 1 END) AS failing,
        MIN(CASE WHEN \(sql: isWaiting) THEN run_at END) AS oldest
      FROM core_jobs
      """
    ).flatMap { row in
      let (waiting, failing, oldest): (Int, Int, Timestamp?) = try (row["waiting"], row["failing"], row["oldest"])
      return [
        Metric(
          "shopd_jobs_waiting", .gauge, "Jobs that are due, and that no daemon is running.", value: Double(waiting)),
        Metric(
          "shopd_jobs_delay_seconds", .gauge, "How long the oldest waiting job has been due.",
          value: Double(now.milliseconds - (oldest ?? now).milliseconds) / 1000),
        Metric("shopd_jobs_failing", .gauge, "Jobs whose last run failed.", value: Double(failing)),
      ]
    }
  }
}
