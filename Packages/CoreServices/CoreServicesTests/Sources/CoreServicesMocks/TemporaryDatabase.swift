import CoreServicesInterface
import Foundation
import PostgresDriver
import SQLiteDriver

/// An empty database that is removed with its last reference. It counts the transactions and statements that it is given.
public final class TemporaryDatabase: Database {
  /// The server that `SHOP_TEST_POSTGRES` names. With one, every suite runs on PostgreSQL.
  public static let postgresURL: String? = ProcessInfo.processInfo.environment["SHOP_TEST_POSTGRES"]

  /// What `--database` would say for it.
  public let location: String
  private let base: any Database
  private let remove: @Sendable () async -> Void
  private let statements: Recording<Void> = Recording()
  private let transactions: Recording<Void> = Recording()

  /// Makes a schema on the PostgreSQL server, or with `nil` a SQLite file.
  public init(on server: String? = TemporaryDatabase.postgresURL) async throws {
    guard let server else {
      let folder = try TemporaryFolder()
      location = folder.path(for: "shop.db")
      base = try SQLiteDatabase(path: location)
      remove = { withExtendedLifetime(folder) {} }
      return
    }
    let schema = "test_" + UUID().uuidString.lowercased().filter { $0 != "-" }
    location = "\(server)\(server.contains("?") ? "&" : "?")options=-csearch_path%3D\(schema)"
    base = try PostgresDatabase(url: PostgresURL(location), poolSize: 8)
    remove = {
      let server = try? PostgresDatabase(url: PostgresURL(server), poolSize: 1)
      _ = try? await server?.write { try $0.execute("DROP SCHEMA \(identifier: schema) CASCADE") }
      await server?.close()
    }
    _ = try await base.write { try $0.execute("CREATE SCHEMA \(identifier: schema)") }
  }

  deinit {
    Self.removals.enter()
    Task { [base, remove] in
      await base.close()
      await remove()
      Self.removals.leave()
    }
  }

  /// The process waits for these as it exits: libpq crashes if it is still connecting while its libraries unload.
  private static let removals: DispatchGroup = {
    atexit { _ = TemporaryDatabase.removals.wait(timeout: .now() + 30) }
    return DispatchGroup()
  }()

  /// How many statements `work` runs.
  public func statementCount(during work: () async throws -> Void) async rethrows -> Int {
    let before = statements.values.count
    try await work()
    return statements.values.count - before
  }

  /// How many transactions and statements `work` runs. The drivers' own, such as a commit, are not counted.
  public func cost(of work: () async throws -> Void) async rethrows -> (transactions: Int, statements: Int) {
    let before = transactions.values.count
    let statements = try await statementCount(during: work)
    return (transactions.values.count - before, statements)
  }

  public func read<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws
    -> Value
  {
    transactions.append(())
    return try await base.read { [statements] in try body(CountingConnection(base: $0, statements: statements)) }
  }

  public func write<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws
    -> Value
  {
    transactions.append(())
    return try await base.write { [statements] in try body(CountingConnection(base: $0, statements: statements)) }
  }

  public func requireWritable() async throws { try await base.requireWritable() }
  public func backlog(ofWrites: Bool) -> Duration { base.backlog(ofWrites: ofWrites) }
  public func signals(on topic: String) -> AsyncStream<Void> { base.signals(on: topic) }
  public func close() async { await base.close() }
}

private final class CountingConnection: SQLConnection {
  private let base: any SQLConnection
  private let statements: Recording<Void>

  init(base: any SQLConnection, statements: Recording<Void>) {
    self.base = base
    self.statements = statements
  }

  var dialect: SQLDialect { base.dialect }

  func rows(_ statement: SQL) throws -> [Row] {
    statements.append(())
    return try base.rows(statement)
  }

  func execute(_ statement: SQL) throws -> Int {
    statements.append(())
    return try base.execute(statement)
  }

  func perform(_ statement: SQL) throws {
    statements.append(())
    try base.perform(statement)
  }

  func cacheStorage(of owner: String) throws -> CacheStorage? { try base.cacheStorage(of: owner) }
  func signal(_ topic: String) throws { try base.signal(topic) }
  func lock(_ name: String) throws { try base.lock(name) }
  func lockIfFree(_ name: String) throws -> Bool { try base.lockIfFree(name) }
  func liftTimeouts() throws { try base.liftTimeouts() }
}
