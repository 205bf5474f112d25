import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Dispatch
import Models
import PostgresDriver
import Testing

/// What only the PostgreSQL driver does.
@Suite(.enabled(if: TemporaryDatabase.postgresURL != nil))
struct PostgresTests {
  private let database: TemporaryDatabase

  init() async throws {
    database = try await TemporaryDatabase()
    try await database.write {
      try $0.execute("CREATE TABLE counters (id BIGINT PRIMARY KEY, count BIGINT NOT NULL)")
      try $0.execute("INSERT INTO counters VALUES (0, 0), (1, 0)")
    }
  }

  private func counts() async throws -> [Int] {
    try await database.read { try $0.rows("SELECT * FROM counters ORDER BY id").map { try $0["count"] } }
  }

  @Test func theLoserOfADeadlockIsRunAgain() async throws {
    let runs = Recording<Int>()
    let hasLocked = [DispatchSemaphore(value: 0), DispatchSemaphore(value: 0)]

    let results = await concurrently(2) { own in
      try await database.write { connection in
        try connection.execute("UPDATE counters SET count = count + 1 WHERE id = \(own)")
        if !runs.values.contains(own) {
          hasLocked[own].signal()
          hasLocked[1 - own].wait()
        }
        runs.append(own)
        try connection.execute("UPDATE counters SET count = count + 1 WHERE id = \(1 - own)")
      }
    }

    #expect(results.compactMap(\.problemCode).isEmpty)
    #expect(runs.values.count == 3)
    #expect(try await counts() == [2, 2])
  }

  @Test func aCommitThatIsNeverAnsweredIsNotRunAgain() async throws {
    try await database.write {
      try $0.execute(
        "CREATE FUNCTION vanish() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END'"
      )
      try $0.execute(
        "CREATE CONSTRAINT TRIGGER at_commit AFTER UPDATE ON counters INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION vanish()"
      )
    }
    let runs = Recording<Int>()

    let error = await #expect(throws: DatabaseError.self) {
      try await database.write { runs.append(try $0.execute("UPDATE counters SET count = 1 WHERE id = 0")) }
    }

    guard case .outcomeUnknown = error else { throw try #require(error) }
    #expect(runs.values == [1])
  }

  @Test func aSessionThatHasTurnedReadOnlyIsReplaced() async throws {
    let pool = try PostgresDatabase(url: PostgresURL(database.location), poolSize: 1)
    _ = try await pool.write { try $0.execute("SET default_transaction_read_only = on") }

    _ = try await pool.write { try $0.execute("UPDATE counters SET count = 1") }

    #expect(try await counts() == [1, 1])
    await pool.close()
  }

  @Test func aServerThatStaysReadOnlyIsUnavailableAndNotReady() async throws {
    let error = await #expect(throws: DatabaseError.self) {
      try await database.write {
        try $0.execute("SET TRANSACTION READ ONLY")
        try $0.execute("UPDATE counters SET count = 1")
      }
    }
    #expect(error.map { Problem(reporting: $0).status } == 503)

    let readOnly = database.location.replacing("options=", with: "options=-cdefault_transaction_read_only%3Don%20")
    let standby = try PostgresDatabase(url: PostgresURL(readOnly + "&target_session_attrs=any"), poolSize: 1)
    try await database.write { _ = try $0.execute("CREATE TABLE core_jobs (id BIGINT)") }
    try await database.requireWritable()
    await #expect(throws: DatabaseError.self) { try await standby.requireWritable() }
    await standby.close()
  }

  @Test func aSwallowedErrorIsNotTakenForACommit() async throws {
    await #expect(throws: DatabaseError.self) {
      try await database.write {
        try $0.execute("UPDATE counters SET count = 1")
        _ = try? $0.execute("INSERT INTO counters VALUES (0, 0)")
      }
    }
    #expect(try await counts() == [0, 0])
  }

  @Test func statementsAndLocksHaveTimeoutsThatReadAsUnavailable() async throws {
    let settings = try await database.read {
      try $0.row("SELECT current_setting('statement_timeout') AS s, current_setting('lock_timeout') AS l")?.values
    }
    #expect(settings == [.text("10s"), .text("5s")])

    await #expect(throws: DatabaseError.unavailable("canceling statement due to statement timeout")) {
      try await database.write {
        try $0.execute("SET LOCAL statement_timeout = 1")
        try $0.execute("SELECT pg_sleep(5)")
      }
    }
  }

  @Test func thePoolIsBoundedAndReplacesAConnectionThatDiedIdle() async throws {
    let pool = try PostgresDatabase(url: PostgresURL(database.location), poolSize: 2)
    func backends() async throws -> Set<Int> {
      Set(
        try await concurrently(30) { _ in
          try await pool.read { try $0.row("SELECT pg_backend_pid() AS id")?["id"] ?? 0 }
        }.map { try $0.get() })
    }
    let before = try await backends()
    #expect(before.count <= 2)

    for id in before {
      _ = try await database.write { try $0.execute("SELECT pg_terminate_backend(CAST(\(id) AS INTEGER), 5000)") }
    }

    #expect(try await backends().isDisjoint(with: before))
    await pool.close()
  }

  @Test func aPreparedStatementSurvivesAnotherDaemonsMigration() async throws {
    for _ in 0..<16 { _ = try await counts() }
    _ = try await database.write { try $0.execute("ALTER TABLE counters ADD COLUMN note TEXT") }
    #expect(try await counts() == [0, 0])
  }

  @Test func anEventThatCommitsLateIsStillDelivered() async throws {
    struct Numbered: Event {
      static let name = "test.numbered"
      let number: Int
    }
    let bench = try await TestBench()
    let delivered = Recording<Int>()
    _ = try bench.bus.subscribe(to: Numbered.self, durablyAs: "test") { stored, _ in
      delivered.append(stored.event.number)
    }
    let (published, announcer) = AsyncStream<Void>.makeStream()
    let mayCommit = DispatchSemaphore(value: 0)

    async let slow: Void = bench.write { transaction in
      try transaction.publish(Numbered(number: 1))
      announcer.finish()
      mayCommit.wait()
    }
    for await _ in published {}
    try await bench.write { try $0.publish(Numbered(number: 2)) }
    try await bench.runDueJobs()
    mayCommit.signal()
    try await slow
    try await bench.runDueJobs()

    #expect(delivered.values == [2, 1])
  }

  @Test func runnersThatRaceRunEachJobOnce() async throws {
    struct Chore: Command {
      static let declaration: Declaration<Done> = .init(internal: "test.chore", "A job.")
      let number: Int
    }
    let bench = try await TestBench()
    let done = Recording<Int>()
    _ = try bench.bus.handle(Chore.self) { chore, _ in
      done.append(chore.number)
      return Done()
    }
    try await bench.write {
      for number in 0..<100 { try $0.schedule(Chore(number: number), key: "\(number)", at: $0.now) }
    }

    for result in await concurrently(6, { _ in try await bench.runDueJobs() }) { try result.get() }

    #expect(done.values.sorted() == Array(0..<100))
  }
}
