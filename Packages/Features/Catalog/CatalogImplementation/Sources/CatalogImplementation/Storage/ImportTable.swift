import CatalogInterface
import CoreServicesInterface
import Models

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

  private func lockQueue() throws { try database.lock("catalog.imports") }
}
