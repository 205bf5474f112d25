import CoreServicesInterface
import Models
import MovingInterface
import TextReading

/// All that Moving knows of an import. Of one of products, Catalog knows the rest.
struct ImportRecord: Codable, Sendable {
  let id: String
  let kind: SheetKind
  let request: StartImport
  let createdAt: Timestamp
  var locations: [String] = []
  var done: Int = 0
  var total: Int = 0
  var count: ImportReport.Count
  var findings: FindingSummary = FindingSummary()

  var isRunning: Bool { done < total }

  init(id: String, kind: SheetKind, request: StartImport, createdAt: Timestamp) {
    (self.id, self.kind, self.request, self.createdAt) = (id, kind, request, createdAt)
    count = ImportReport.Count(of: kind.rawValue)
  }
}

/// Imports, the batches that they have yet to apply, and their findings.
struct ImportTable {
  /// A report quotes its file, and so may name people.
  private static let keptSeconds: Int = 30 * 86_400

  private let database: any SQLConnection
  private let now: Timestamp

  init(_ transaction: any Transaction) { (database, now) = (transaction.database, transaction.now) }

  func save(_ record: ImportRecord, adding findings: [Finding] = []) throws {
    var record: ImportRecord = record
    record.findings.add(findings)
    if !findings.isEmpty {
      try database.perform("INSERT INTO moving_findings (import_id, findings) VALUES (\(record.id), \(json: findings))")
    }
    try database.perform(
      """
      INSERT INTO moving_imports (id, created_at, is_running, record)
      VALUES (\(record.id), \(record.createdAt), \(record.isRunning), \(json: record))
      ON CONFLICT (id) DO UPDATE SET is_running = excluded.is_running, record = excluded.record
      """)
  }

  func find(_ id: String) throws -> ImportRecord? {
    try database.row("SELECT record FROM moving_imports WHERE id = \(id)")?[json: "record"]
  }

  /// Nobody else can advance an import, or start one, until the transaction ends.
  func lockOldestRunning() throws -> ImportRecord? {
    try database.lock("moving.imports")
    return try database.row("SELECT record FROM moving_imports WHERE is_running = 1 ORDER BY sequence LIMIT 1")?[
      json: "record"]
  }

  func page(_ paging: Paging<Int>) throws -> Page<ImportRecord> {
    let rows: [Row] = try database.rows(
      "SELECT * FROM moving_imports WHERE sequence < \(paging.after ?? .max) ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    )
    return try paging.page(of: rows, key: { try $0["sequence"] }, item: { try $0[json: "record"] })
  }

  func findings(of id: String) throws -> [Finding] {
    try database.rows("SELECT findings FROM moving_findings WHERE import_id = \(id) ORDER BY number").flatMap {
      try $0[json: "findings"] as [Finding]
    }
  }

  func addBatch(_ json: String, to id: String) throws {
    try database.perform("INSERT INTO moving_batches (import_id, created_at, records) VALUES (\(id), \(now), \(json))")
  }

  func takeBatch<Record: Decodable>(of id: String) throws -> [Record]? {
    guard let row = try database.row("SELECT * FROM moving_batches WHERE import_id = \(id) ORDER BY number LIMIT 1")
    else { return nil }
    try database.perform("DELETE FROM moving_batches WHERE number = \(try row["number"] as Int)")
    return try row[json: "records"] as [Record]
  }

  func deleteBatches(of id: String) throws {
    try database.perform("DELETE FROM moving_batches WHERE import_id = \(id)")
  }

  /// Deletes an old report, or the batches of a check that never ended. Returns whether it found either.
  func prune() throws -> Bool {
    let row: Row? = try database.row(
      """
      SELECT id FROM moving_imports WHERE is_running = 0 AND created_at < \(now.adding(seconds: -Self.keptSeconds))
      UNION ALL SELECT import_id FROM moving_batches
      WHERE created_at < \(now.adding(seconds: -86_400)) AND import_id NOT IN (SELECT id FROM moving_imports) LIMIT 1
      """)
    guard let id: String = try row?["id"] else { return false }
    try deleteBatches(of: id)
    try database.perform("DELETE FROM moving_findings WHERE import_id = \(id)")
    try database.perform("DELETE FROM moving_imports WHERE id = \(id)")
    return true
  }
}

/// Deletes uploaded files and reports that are old.
struct PruneImports: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "moving.prune", "Deletes old files and reports.")

  func run(in transaction: any Transaction) throws -> Bool {
    try FileTable(transaction).prune() || ImportTable(transaction).prune()
  }
}
