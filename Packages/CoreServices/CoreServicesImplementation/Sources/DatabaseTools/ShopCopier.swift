import CoreServicesInterface
import Dispatch

/// Copies a whole shop from one snapshot into one transaction, so the target ends with everything or nothing.
public struct ShopCopier: Sendable {
  /// Told after each batch of rows, and once for an empty table.
  public typealias Progress = @Sendable (_ table: String, _ copied: Int, _ total: Int) -> Void

  private static let batchSize: Int = 200
  /// Migrating fills them, and they say nothing of the shop.
  private static let tablesOfTheSchema: Set<String> = ["core_migrations", "core_revisions"]

  private let migrator: Migrator
  private let progress: Progress

  public init(migrator: Migrator, progress: @escaping Progress) {
    self.migrator = migrator
    self.progress = progress
  }

  /// Returns how many rows were copied.
  ///
  /// - Throws: If the source is not at this version's schema, or the target has any data.
  public func copy(from source: any Database, to target: any Database) async throws -> Int {
    // Each transaction is a closure on its own thread. The source's waits while the target's uses its connection.
    let (loans, lender) = AsyncThrowingStream<Loan, any Error>.makeStream()
    let returned = DispatchSemaphore(value: 0)
    Task {
      do {
        try await source.read { connection in
          try connection.liftTimeouts()
          try migrator.requireCurrent(on: connection)
          lender.yield(Loan(connection: connection))
          lender.finish()
          returned.wait()
        }
      } catch { lender.finish(throwing: error) }
    }
    defer { returned.signal() }
    for try await loan in loans { return try await target.write { try copy(from: loan.connection, to: $0) } }
    throw CancellationError()
  }

  private struct Loan: @unchecked Sendable {
    let connection: any SQLConnection
  }

  private func copy(from source: any SQLConnection, to target: any SQLConnection) throws -> Int {
    try migrator.migrate(on: target)
    for table in try target.tableNames()
    where try !Self.tablesOfTheSchema.contains(table) && target.rowCount(of: table) > 0 {
      throw DatabaseError.failed("the target has data already, in \(table); copy into an empty database")
    }
    let tables = try Set(source.tableNames()).intersection(target.tableNames()).subtracting(Self.tablesOfTheSchema)
    return try tables.sorted().map { try copy($0, from: source, to: target) }.reduce(0, +)
  }

  private func copy(_ table: String, from source: any SQLConnection, to target: any SQLConnection) throws -> Int {
    func names(_ columns: [String]) -> SQL { columns.map { "\(identifier: $0)" }.joined(separator: ", ") }
    func tuple(_ values: [SQL]) -> SQL { "(\(sql: values.joined(separator: ", ")))" }
    let (columns, key, total) = try (
      source.columns(of: table), source.primaryKey(of: table), source.rowCount(of: table)
    )
    guard !key.isEmpty else { throw DatabaseError.failed("\(table) has no primary key") }
    let selection: SQL = columns.map { $1 ? "\(base64Of: $0)" : "\(identifier: $0)" }.joined(separator: ", ")
    var (copied, rest): (Int, SQL) = (0, "")
    repeat {
      let rows = try source.rows(
        "SELECT \(sql: selection) FROM \(identifier: table) \(sql: rest) ORDER BY \(sql: names(key)) LIMIT \(Self.batchSize)"
      )
      if let last = rows.last {
        let values = rows.map { row in
          tuple(zip(columns, row.values).map { $0.holdsBytes ? "\(bytesOfBase64: $1)" : "\($1)" })
        }.joined(separator: ", ")
        try target.execute(
          "INSERT INTO \(identifier: table) (\(sql: names(columns.map(\.name)))) VALUES \(sql: values)")
        rest = "WHERE (\(sql: names(key))) > \(sql: tuple(try key.map { "\(try last[$0] as SQLValue)" }))"
      }
      copied += rows.count
      progress(table, copied, total)
      if rows.isEmpty { break }
    } while copied < total
    guard try target.rowCount(of: table) == total else { throw DatabaseError.failed("\(table) did not arrive whole") }
    try target.continueSerialKey(key[0], of: table)
    // Until it has sampled a table, PostgreSQL plans as if it were small.
    if target.dialect == .postgres { try target.execute("ANALYZE \(identifier: table)") }
    return total
  }
}
