import CatalogInterface
import CoreServicesInterface
import Models
import TextReading

/// A batch as it waits in the database. It is encoded beforehand, so that the writer only has to copy it.
struct EncodedBatch {
  fileprivate let json: String

  init(_ products: [ImportedProduct]) throws { json = String(decoding: try JSON.serialize(products), as: UTF8.self) }
}

/// Reads and writes imports, and the batches that they have yet to apply.
struct ImportTable {
  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func insert(_ record: ImportRecord, batches: [EncodedBatch]) throws {
    try lockQueue()
    try database.perform(
      """
      INSERT INTO catalog_imports (id, currency, sets_existing_stock, dry_run, product_count, created_at, tally, warnings)
      VALUES (\(record.id.rawValue), \(record.settings.currency), \(record.settings.setsExistingStock),
        \(record.isDryRun), \(record.productCount), \(record.createdAt), \(json: record.tally), \(json: record.warnings))
      """)
    for batch in batches {
      try database.perform(
        "INSERT INTO catalog_import_batches (import_id, products) VALUES (\(record.id.rawValue), \(batch.json))")
    }
  }

  func record(_ id: ImportID) throws -> ImportRecord {
    guard let row = try database.row("SELECT * FROM catalog_imports WHERE id = \(id.rawValue)") else {
      throw CatalogError.importNotFound
    }
    return try ImportRecord(
      id: id, settings: ImportSettings(currency: row["currency"], setsExistingStock: row["sets_existing_stock"]),
      isDryRun: row["dry_run"], productCount: row["product_count"], createdAt: row["created_at"],
      tally: row[json: "tally"], warnings: row[json: "warnings"])
  }

  func update(_ record: ImportRecord) throws {
    try database.perform(
      """
      UPDATE catalog_imports SET tally = \(json: record.tally), warnings = \(json: record.warnings)
      WHERE id = \(record.id.rawValue)
      """)
  }

  /// Removes the batch that has waited longest. It is back in the queue if the transaction does not commit.
  func takeOldestBatch() throws -> (ImportID, [ImportedProduct])? {
    try lockQueue()
    guard let row = try database.row("SELECT * FROM catalog_import_batches ORDER BY number LIMIT 1") else { return nil }
    let number: Int = try row["number"]
    try database.perform("DELETE FROM catalog_import_batches WHERE number = \(number)")
    return try (ImportID(rawValue: row["import_id"]), row[json: "products"])
  }

  func hasWaitingBatches() throws -> Bool { try database.row("SELECT 1 FROM catalog_import_batches LIMIT 1") != nil }

  /// Enters findings in the whole report, and in the record's head of it.
  func add(_ findings: [Finding], to record: inout ImportRecord) throws {
    guard !findings.isEmpty else { return }
    record.warnings.add(findings)
    try database.perform(
      "INSERT INTO catalog_import_findings (import_id, findings) VALUES (\(record.id.rawValue), \(json: findings))")
  }

  func findings(of id: ImportID) throws -> [Finding] {
    let rows: [Row] = try database.rows(
      "SELECT findings FROM catalog_import_findings WHERE import_id = \(id.rawValue) ORDER BY number")
    return try rows.isEmpty ? record(id).warnings.first : rows.flatMap { try $0[json: "findings"] as [Finding] }
  }

  /// The newest first.
  func matches() throws -> [ColumnMatch] {
    try database.rows("SELECT * FROM catalog_column_matches ORDER BY number DESC LIMIT 200").map {
      try ColumnMatch(header: $0["header"], columns: $0[json: "columns"])
    }
  }

  func remember(_ match: ColumnMatch) throws {
    try database.perform("DELETE FROM catalog_column_matches WHERE header = \(match.header)")
    try database.perform(
      "INSERT INTO catalog_column_matches (header, columns) VALUES (\(match.header), \(json: match.columns))")
  }

  private func lockQueue() throws { try database.lock("catalog.imports") }
}
