import CoreServicesInterface
import CoreServicesMocks
import DatabaseTools
import Foundation
import Models
import SQLiteDriver
import Testing

@Suite(.timeLimit(.minutes(2))) struct SQLiteTests {
  typealias Work = @Sendable (any SQLConnection) throws -> Void

  let folder: TemporaryFolder
  let database: SQLiteDatabase

  init() async throws {
    folder = try TemporaryFolder()
    database = try SQLiteDatabase(path: folder.path(for: "shop.db"))
    try await Migrator([Notebook.migrations]).migrate(database)
  }

  @Test func aFailingRequestSparesTheRestOfItsBatch() async throws {
    let signals = database.signals(on: "notes")
    let outcomes = try await commitTogether([
      {
        try $0.addNote("before")
        try $0.signal("notes")
      },
      {
        try $0.addNote("refused")
        try $0.signal("notes")
        throw Problem(.conflict, nil)
      },
      {
        try $0.addNote("broken")
        try $0.execute("INSERT INTO notes_all (body) VALUES (NULL)")
      },
      { try $0.addNote("after") },
    ])
    #expect(outcomes == [nil, .conflict, .internal, nil])
    #expect(try await database.notes == ["after", "before"])
    #expect(await signals.hasSignal)
    await database.close()
  }

  @Test func aFullDatabaseFailsTheWholeBatchAndRecovers() async throws {
    let signals = database.signals(on: "notes")
    _ = try await database.write { try $0.rows("PRAGMA max_page_count = 16") }
    let outcomes = try await commitTogether([
      {
        try $0.addNote("before")
        try $0.signal("notes")
      },
      { try $0.addNote(String(repeating: "x", count: 1 << 20)) },
      { try $0.addNote("after") },
    ])
    #expect(outcomes == [.unavailable, .unavailable, .unavailable])
    try await database.write { try $0.addNote("small") }
    #expect(try await database.notes == ["small"])
    #expect(await !signals.hasSignal)
    await database.close()
  }

  @Test func aClosureThatGoesOnAfterAFullDiskCommitsNothing() async throws {
    _ = try await database.write { try $0.rows("PRAGMA max_page_count = 16") }
    let outcomes = try await commitTogether([
      {
        try? $0.addNote(String(repeating: "x", count: 1 << 20))
        try $0.addNote("stray")
      }
    ])
    #expect(outcomes == [.unavailable])
    #expect(try await database.notes == [])
    await database.close()
  }

  @Test func theLogIsReusedAgainAfterALongRead() async throws {
    let (pause, megabyte) = (Pause(), String(repeating: "x", count: 1 << 20))
    func logAfterWriting(megabytes: Int) async throws -> Int {
      for _ in 0..<megabytes { try await database.write { try $0.addNote(megabyte) } }
      let size = try FileManager.default.attributesOfItem(atPath: folder.path(for: "shop.db-wal"))[.size] as? Int
      return try #require(size) >> 20
    }
    #expect(try await logAfterWriting(megabytes: 40) <= 17)
    async let reader: Void = database.read {
      _ = try $0.row("SELECT 1 FROM notes_all")
      try pause.block()
    }
    try await pause.reached.wait()
    #expect(try await logAfterWriting(megabytes: 40) >= 40)
    pause.released.open()
    try await reader
    #expect(try await logAfterWriting(megabytes: 40) <= 17)
    await database.close()
  }

  @Test func aVisitorNeverCheckpointsAFileThatIsOpenElsewhere() async throws {
    let path = folder.path(for: "shop.db")
    func size() throws -> Int? { try FileManager.default.attributesOfItem(atPath: path)[.size] as? Int }
    let (before, visitor) = try (size(), SQLiteDatabase(visiting: path))

    for _ in 1...20 { try await visitor.write { try $0.addNote(String(repeating: "x", count: 1 << 20)) } }
    await visitor.close()

    #expect(try size() == before)
    #expect(try await database.notes.count == 20)
    await database.close()
  }

  @Test func workThatWaitsForTheWriterIsABacklog() async throws {
    let (pause, executor) = (Pause(), ObservedExecutor())
    async let blocker: Void = database.write { _ in try pause.block() }
    try await pause.reached.wait()
    #expect(database.backlog(ofWrites: true) == .zero)
    let waiting = Task(executorPreference: executor) { try await database.write { _ in } }
    await executor.untilIdle()
    #expect(database.backlog(ofWrites: true) > .zero)
    #expect(database.backlog(ofWrites: false) == .zero)
    pause.released.open()
    _ = try await (blocker, waiting.value)
    #expect(database.backlog(ofWrites: true) == .zero)
    withExtendedLifetime(executor) {}
    await database.close()
  }

  @Test func theFileIsPrivateAndDurable() async throws {
    let path = folder.path(for: "shop.db")
    let settings = try await database.write {
      try $0.addNote("kept")
      return try ($0.rows("PRAGMA journal_mode") + $0.rows("PRAGMA synchronous")).flatMap(\.values)
    }
    #expect(settings == [.text("wal"), .integer(2)])
    await database.close()
    #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o600)
    let reopened = try SQLiteDatabase(path: path, create: false)
    #expect(try await reopened.notes == ["kept"])
    await reopened.close()
  }

  @Test func aPathThatHoldsNoDatabaseIsRefusedAndLeftAlone() async throws {
    let (letter, text) = (folder.path(for: "letter.txt"), String(repeating: "Dear shop. ", count: 100))
    try text.write(toFile: letter, atomically: false, encoding: .utf8)
    #expect(throws: DatabaseError.failed("file is not a database")) { try SQLiteDatabase(path: letter) }
    #expect(try String(contentsOfFile: letter, encoding: .utf8) == text)
    #expect(throws: DatabaseError.self) { try SQLiteDatabase(path: folder.path(for: "missing/shop.db")) }
    #expect(throws: DatabaseError.self) { try SQLiteDatabase(path: folder.path(for: "new.db"), create: false) }
    await database.close()
  }

  /// Keeps the writer busy until all the work is queued, in order, so that it forms one batch.
  private func commitTogether(_ batch: [Work]) async throws -> [ProblemCode?] {
    let (pause, executor) = (Pause(), ObservedExecutor())
    async let blocker: Void = database.write { _ in try pause.block() }
    try await pause.reached.wait()
    var tasks: [Task<Void, any Error>] = []
    for work in batch {
      tasks.append(Task(executorPreference: executor) { try await database.write(work) })
      await executor.untilIdle()
    }
    pause.released.open()
    try await blocker
    var outcomes: [ProblemCode?] = []
    for task in tasks { outcomes.append(await task.result.problemCode) }
    withExtendedLifetime(executor) {}
    return outcomes
  }
}

/// Tells when its tasks have all run as far as they can.
private final class ObservedExecutor: TaskExecutor {
  private let queue = DispatchQueue(label: "observed")
  private let jobs = DispatchGroup()

  func enqueue(_ job: UnownedJob) {
    queue.async(group: jobs) { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
  }

  func untilIdle() async {
    await withCheckedContinuation { continuation in jobs.notify(queue: queue) { continuation.resume() } }
  }
}
