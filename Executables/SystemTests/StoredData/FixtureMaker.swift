import CoreServicesInterface
import CoreServicesMocks
import Foundation
import Testing

/// What `Scripts/make-fixture` runs.
struct FixtureMaker {
  static let folder = ProcessInfo.processInfo.environment["SHOP_FIXTURE_FOLDER"]

  /// A row of these matters only while the doctor that wrote it is still waiting.
  private static let fleeting = ["health_probes", "payments_rehearsals"]

  @Test(.enabled(if: folder != nil), arguments: [false, true])
  func makeFixture(onPostgres: Bool) async throws {
    let server: String? = onPostgres ? try #require(TemporaryDatabase.postgresURL) as String : nil
    let database = try await TemporaryDatabase(on: server)
    var story = try await FixtureStory(on: database)

    let notes = try await story.tell()

    #expect(try await story.shop.system.audit() == [])
    let empty = try await emptyTables(in: database).filter { !Self.fleeting.contains($0) }
    #expect(empty == [], "The stories must leave something in every table.")
    try await Fixture(in: URL(fileURLWithPath: #require(Self.folder)), for: database).save(notes)
  }

  private func emptyTables(in database: TemporaryDatabase) async throws -> [String] {
    try await database.read { connection in
      let listing: SQL =
        connection.dialect == .sqlite
        ? "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'"
        : "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()"
      let tables: [String] = try connection.rows(listing).map { try $0["name"] }
      return try tables.filter { try connection.row("SELECT 1 AS one FROM \(identifier: $0) LIMIT 1") == nil }
    }
  }
}
