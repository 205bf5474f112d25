import CoreServicesInterface

/// Brings a database up to this version's schema.
public struct Migrator: Sendable {
  let migrations: [Migrations]

  public init(_ migrations: [Migrations]) { self.migrations = migrations }

  /// Runs the steps that have not run, all in one transaction. Daemons that start together take turns.
  ///
  /// - Throws: If a newer version, or a module that is not among these, has used the database. Nothing is changed then.
  public func migrate(_ database: any Database) async throws {
    try await database.write(migrate(on:))
  }

  /// Refuses a database that is not a shop at exactly this version's schema, and changes nothing.
  public func requireCurrent(_ database: any Database) async throws {
    try await database.read(requireCurrent(on:))
  }

  func migrate(on connection: any SQLConnection) throws {
    // Waiting for another daemon's migration, or indexing a large table, takes as long as it takes.
    try connection.liftTimeouts()
    try connection.lock("core_migrations")
    try connection.execute("CREATE TABLE IF NOT EXISTS core_migrations (owner TEXT PRIMARY KEY, steps BIGINT NOT NULL)")
    for (feature, done) in try pending(on: connection) {
      for (index, step) in feature.steps.enumerated().dropFirst(done) {
        for statement in step.statements(connection.dialect) + step.triggers.statements(connection.dialect) {
          do { try connection.execute(statement) } catch DatabaseError.failed(let cause) {
            throw DatabaseError.failed("migration \(index + 1) of \(feature.owner) failed: \(cause)")
          }
        }
      }
      try connection.execute(
        """
        INSERT INTO core_migrations (owner, steps) VALUES (\(feature.owner), \(feature.steps.count))
        ON CONFLICT (owner) DO UPDATE SET steps = excluded.steps
        """)
    }
  }

  func requireCurrent(on connection: any SQLConnection) throws {
    guard try connection.tableNames().contains("core_migrations") else {
      throw DatabaseError.failed("it holds no shop")
    }
    if let (feature, done) = try pending(on: connection).first {
      throw DatabaseError.failed(
        "it is from an older version (\(feature.owner) has \(done) of \(feature.steps.count) migrations); "
          + "run this program's serve on it once to upgrade it")
    }
  }

  private func pending(on connection: any SQLConnection) throws -> [(feature: Migrations, done: Int)] {
    var done: [String: Int] = [:]
    for row in try connection.rows("SELECT owner, steps FROM core_migrations") {
      let (owner, steps): (String, Int) = try (row["owner"], row["steps"])
      guard let known = migrations.first(where: { $0.owner == owner })?.steps.count else {
        throw DatabaseError.failed(
          "it has tables of \(owner), which this program lacks; use one with that module, or a newer version")
      }
      guard (0...known).contains(steps) else {
        throw DatabaseError.failed(
          "it is from a newer version of shopd (\(owner) has \(steps) migrations; this version knows \(known))")
      }
      done[owner] = steps
    }
    return migrations.map { ($0, done[$0.owner] ?? 0) }.filter { $0.done < $0.feature.steps.count }
  }
}
