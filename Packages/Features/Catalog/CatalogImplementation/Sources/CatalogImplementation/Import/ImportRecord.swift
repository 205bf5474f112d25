import CatalogInterface
import Models
import TextReading

/// All that Catalog knows of an import.
struct ImportRecord {
  let id: ImportID
  let settings: ImportSettings
  let isDryRun: Bool
  let productCount: Int
  let createdAt: Timestamp
  var tally: ImportTally
  var warnings: FindingSummary = FindingSummary()

  var isFinished: Bool { tally.productsDone >= productCount }
}

/// How a file is to be applied.
struct ImportSettings {
  let currency: Currency
  let setsExistingStock: Bool
}

/// What an import has done, or would do.
struct ImportTally: Codable {
  /// Includes products that were skipped.
  var productsDone: Int = 0
  var productsCreated: Int = 0
  var productsUpdated: Int = 0
  var variantsCreated: Int = 0
  var variantsUpdated: Int = 0
  var changes: [ImportChange]?
  var collections: Int?

  mutating func add(_ other: ImportTally) {
    productsDone += other.productsDone
    productsCreated += other.productsCreated
    productsUpdated += other.productsUpdated
    variantsCreated += other.variantsCreated
    variantsUpdated += other.variantsUpdated
  }
}
