import CoreServicesInterface
import CoreServicesMocks
import Testing

struct TableCacheTests {
  private struct Refusal: Error {}

  let bench: TestBench
  let cache = TableCache<Int, String>(owner: "notes", capacity: 10) { $0.count }
  let loads = Recording<Int>()

  init() async throws {
    let steps: [Migrations.Step] = [
      .init(
        "CREATE TABLE notes_notes (id BIGINT PRIMARY KEY, text TEXT)", "INSERT INTO notes_notes VALUES (1, 'first')"),
      .init(watching: ["notes_notes"], of: "notes"),
    ]
    bench = try await TestBench(migrations: [Migrations(owner: "notes", steps: steps)])
  }

  private func text(_ id: Int = 1, on connection: any SQLConnection) throws -> String {
    try cache.value(for: id, on: connection) {
      loads.append(id)
      return try connection.row("SELECT text FROM notes_notes WHERE id = \(id)")?["text"] ?? "none"
    }
  }

  private func text(_ id: Int = 1) async throws -> String { try await bench.database.read { try text(id, on: $0) } }

  @Test func aValueIsKeptUntilAnyKindOfChange() async throws {
    #expect(try await [text(), text(), text(2), text(2)] == ["first", "first", "none", "none"])
    #expect(loads.values == [1, 2])
    let changes: [(SQL, String)] = [
      ("INSERT INTO notes_notes VALUES (2, 'new')", "new"), ("UPDATE notes_notes SET text = 'other'", "other"),
      ("DELETE FROM notes_notes", "none"),
    ]
    for (change, expected) in changes {
      try await bench.database.write { try $0.perform(change) }
      #expect(try await text(2) == expected)
    }
  }

  @Test func aTransactionSeesItsOwnChangesAndNobodySeesThoseThatWereUndone() async throws {
    await #expect(throws: Refusal.self) {
      try await bench.database.write { connection in
        var seen = [try text(on: connection)]
        try connection.perform("UPDATE notes_notes SET text = 'second'")
        seen.append(try text(on: connection))
        try connection.perform("SAVEPOINT inner_one")
        try connection.perform("UPDATE notes_notes SET text = 'third'")
        seen.append(try text(on: connection))
        try connection.perform("ROLLBACK TO SAVEPOINT inner_one")
        #expect(try seen + [text(on: connection)] == ["first", "second", "third", "second"])
        throw Refusal()
      }
    }
    #expect(try await text() == "first")
  }

  @Test func itKeepsNoMoreThanItsCapacity() async throws {
    for id in [1, 2, 3, 3, 1] { _ = try await text(id) }
    #expect(loads.values == [1, 2, 3, 1])
  }
}
