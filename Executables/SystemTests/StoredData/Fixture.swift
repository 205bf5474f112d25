import CoreServicesMocks
import Foundation
import Testing

/// One version's shop on one database: a dump of it, and notes on what it held.
struct Fixture {
  /// What cannot be read from the dump: secrets, random ids, and what that version answered.
  struct Notes: Codable {
    var secondsOnTheClock = 0
    var names: [String: String] = [:]
    var exchanges: [Exchange] = []
  }

  /// A request as it was on the wire, so that it does not follow later changes to the Swift types.
  struct Exchange: Codable {
    let method: String
    let target: String
    let headers: [String: String]
    let body: String?
    let status: Int
    let reply: String
  }

  private static let root = URL(fileURLWithPath: #filePath + "/../../../../Scripts/StoredData").standardized
  /// Stands in a PostgreSQL dump for the schema, which is another in each test.
  private static let schemaMark = "stored_shop"

  static var versions: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: root.path)) ?? []).filter { !$0.hasPrefix(".") }.sorted()
  }

  private let database: TemporaryDatabase
  private let isPostgres: Bool
  private let dumpFile: URL
  private let notesFile: URL

  init(version: String, for database: TemporaryDatabase) {
    self.init(in: Self.root.appendingPathComponent(version), for: database)
  }

  init(in folder: URL, for database: TemporaryDatabase) {
    self.database = database
    isPostgres = database.location.hasPrefix("postgres")
    dumpFile = folder.appendingPathComponent(isPostgres ? "postgres.sql" : "sqlite.sql")
    notesFile = dumpFile.deletingPathExtension().appendingPathExtension("json")
  }

  /// The databases' own tools dump and load, so no code of a later shopd touches the data before its migrations do.
  func save(_ notes: Notes) async throws {
    var dump: String
    if isPostgres {
      let schema = try await schema()
      dump = try await requireTool("pg_dump", "--no-owner", "--no-privileges", "--schema", schema, database.location)
      // These lines make the schema, or tie the dump to one version of psql.
      dump = dump.replacingOccurrences(of: schema, with: Self.schemaMark).split(separator: "\n").filter { line in
        !["--", "SET ", "CREATE SCHEMA", "\\restrict", "\\unrestrict"].contains(where: line.hasPrefix)
      }.map { $0 + "\n" }.joined()
    } else {
      dump = try await requireTool("sqlite3", "-init", "/dev/null", database.location, ".dump")
    }
    try dump.write(to: dumpFile, atomically: false, encoding: .utf8)
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    try (encoder.encode(notes) + [0x0A]).write(to: notesFile)
  }

  /// Fills the empty database.
  func load() async throws -> Notes {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let (dump, script) = (try String(contentsOf: dumpFile, encoding: .utf8), folder.path(for: "load.sql"))
    if isPostgres {
      try await ("SET client_encoding = 'UTF8';\n" + dump.replacingOccurrences(of: Self.schemaMark, with: schema()))
        .write(toFile: script, atomically: false, encoding: .utf8)
      try await requireTool("psql", "-X", "-1", "--set", "ON_ERROR_STOP=1", "--file", script, database.location)
    } else {
      try dump.write(toFile: script, atomically: false, encoding: .utf8)
      try await requireTool("sqlite3", "-init", "/dev/null", "-bail", database.location, ".read '\(script)'")
    }
    return try JSONDecoder().decode(Notes.self, from: Data(contentsOf: notesFile))
  }

  private func schema() async throws -> String {
    try await requireTool("psql", "-XAtc", "SELECT current_schema()", database.location)
      .trimmingCharacters(in: .newlines)
  }
}
