import CoreServicesInterface
import CoreServicesMocks
import DatabaseTools
import Testing

@Suite struct MigratorTests {
  let database: TemporaryDatabase
  let create = Migrations.Step("CREATE TABLE notes_all (body TEXT NOT NULL)", "INSERT INTO notes_all VALUES ('one')")
  let extend = Migrations.Step("INSERT INTO notes_all VALUES ('two')")
  let broken = Migrations.Step("INSERT INTO notes_missing VALUES (1)")

  init() async throws { database = try await TemporaryDatabase() }

  @Test func eachStepRunsOnceHoweverManyDaemonsStart() async throws {
    for result in await concurrently(4, { _ in try await migrator(create).migrate(database) }) { try result.get() }
    #expect(try await database.notes == ["one"])
    for _ in 0..<2 { try await migrator(create, extend).migrate(database) }
    #expect(try await database.notes == ["one", "two"])
  }

  @Test func aStepMayDifferByDialect() async throws {
    let step = Migrations.Step(
      sqlite: ["INSERT INTO notes_all VALUES ('sqlite')"], postgres: ["INSERT INTO notes_all VALUES ('postgres')"])
    try await migrator(create, step).migrate(database)
    let dialect = try await database.read { $0.dialect }
    #expect(try await database.notes == ["one", "\(dialect)"])
  }

  @Test func aDatabaseFromANewerVersionIsRefusedUnchanged() async throws {
    try await migrator(create, extend).migrate(database)
    let other = Migrations(owner: "other", steps: [extend])
    for older in [Migrator([other, Migrations(owner: "notes", steps: [create])]), Migrator([other])] {
      let error = await #expect(throws: DatabaseError.self) { try await older.migrate(database) }
      #expect(error?.description.contains("newer version") == true)
    }
    #expect(try await database.notes == ["one", "two"])
  }

  @Test func aFailureLeavesNothingBehind() async throws {
    let error = await #expect(throws: DatabaseError.self) { try await migrator(create, broken).migrate(database) }
    #expect(error?.description.hasPrefix("migration 2 of notes failed: ") == true)
    await #expect(throws: DatabaseError.self) { try await database.notes }
    try await migrator(create).migrate(database)
    await #expect(throws: DatabaseError.self) { try await migrator(create, extend, broken).migrate(database) }
    #expect(try await database.notes == ["one"])
    try await migrator(create).requireCurrent(database)
  }

  @Test func anEmptyOrOlderDatabaseIsNotCurrent() async throws {
    let empty = await #expect(throws: DatabaseError.self) { try await migrator(create).requireCurrent(database) }
    #expect(empty?.description.contains("no shop") == true)
    try await migrator(create).migrate(database)
    let older = await #expect(throws: DatabaseError.self) {
      try await migrator(create, extend).requireCurrent(database)
    }
    #expect(older?.description.contains("older version") == true)
  }

  private func migrator(_ steps: Migrations.Step...) -> Migrator {
    Migrator([Migrations(owner: "notes", steps: steps)])
  }
}
