import CoreServicesInterface
import Models

/// A job that one daemon has leased.
struct ClaimedJob: Sendable {
  let name: String
  let key: String
  let payload: String
  let revision: Int
  let failures: Int
  let lease: String
}

/// Jobs and stored events. Each subscriber has a row for each event, which goes only when it has been delivered,
/// so nothing depends on the order in which transactions commit.
struct JobTable {
  static let topic: String = "jobs"
  /// How long a dead daemon's jobs wait for another. A live daemon keeps renewing.
  static let leaseSeconds: Int = 15

  let database: any SQLConnection
  let now: Timestamp

  private var leaseEnd: Timestamp { now.adding(seconds: Self.leaseSeconds) }

  /// A job that is running keeps its lease, so that it never runs beside itself.
  func put(name: String, key: String, payload: some Encodable, runAt: Timestamp) throws {
    try database.perform(
      """
      INSERT INTO core_jobs (name, key, payload, run_at) VALUES (\(name), \(key), \(json: payload), \(runAt))
      ON CONFLICT (name, key) DO UPDATE
      SET payload = excluded.payload, run_at = excluded.run_at, revision = core_jobs.revision + 1, failures = 0
      """)
    if runAt <= now { try database.signal(Self.topic) }
  }

  func remove(name: String, key: String) throws {
    try database.perform("DELETE FROM core_jobs WHERE name = \(name) AND key = \(key)")
  }

  /// Leases the jobs that have been due the longest, of each kind as many as there is room for. The name is made an
  /// expression, or SQLite would go by the primary key and read every job that is not yet due.
  func claim(upTo limit: Int, within room: [String: Int], lease: String) throws -> [ClaimedJob] {
    var room = room
    return try database.rows(
      """
      SELECT name, key, payload, revision, failures FROM core_jobs
      WHERE run_at <= \(now) AND leased_until <= \(now) AND name || '' IN \(list: room.keys)
      ORDER BY run_at LIMIT \(limit) \(.skipLocked)
      """
    ).compactMap { row in
      let job = try ClaimedJob(
        name: row["name"], key: row["key"], payload: row["payload"], revision: row["revision"],
        failures: row["failures"], lease: lease)
      guard let free = room[job.name], free > 0 else { return nil }
      room[job.name] = free - 1
      try database.perform(
        "UPDATE core_jobs SET lease = \(lease), leased_until = \(leaseEnd) WHERE name = \(job.name) AND key = \(job.key)"
      )
      return job
    }
  }

  func renew(_ job: ClaimedJob) throws {
    try database.perform("UPDATE core_jobs SET leased_until = \(leaseEnd) WHERE \(sql: holding(job))")
  }

  /// Deletes a job that succeeded and delays one that failed, unless it was scheduled again while it ran.
  func finish(_ job: ClaimedJob, succeeded: Bool) throws {
    let unchanged: SQL = "\(sql: holding(job)) AND revision = \(job.revision)"
    if succeeded {
      if try database.execute("DELETE FROM core_jobs WHERE \(sql: unchanged)") > 0 { return }
    } else {
      let retryAt = now.adding(seconds: 1 << min(job.failures, 9))
      try database.perform("UPDATE core_jobs SET run_at = \(retryAt), failures = failures + 1 WHERE \(sql: unchanged)")
    }
    try database.perform("UPDATE core_jobs SET lease = NULL, leased_until = 0 WHERE \(sql: holding(job))")
    // It may have fallen due again while it was leased.
    try database.signal(Self.topic)
  }

  private func holding(_ job: ClaimedJob) -> SQL { "name = \(job.name) AND key = \(job.key) AND lease = \(job.lease)" }
}
