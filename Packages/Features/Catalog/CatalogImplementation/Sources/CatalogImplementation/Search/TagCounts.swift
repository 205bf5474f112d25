import CatalogInterface
import CoreServicesInterface
import Models

/// How many products are for sale with each tag, in each currency.
struct TagCounts {
  private static let pages: TableCache<String, [TagCount]> =
    TableCache(owner: "catalog_lists", capacity: 5000) { 10 + $0.count }

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func mostUsed(in currency: Currency, skipping skipped: Int, limit: Int) throws -> [TagCount] {
    try Self.pages.value(for: "\(currency) \(skipped) \(limit)", on: database) {
      try database.rows(
        """
        SELECT tag, products FROM catalog_tag_counts WHERE currency = \(currency) AND products > 0
        ORDER BY products DESC, tag LIMIT \(limit) OFFSET \(skipped)
        """
      ).map { try TagCount(tag: $0["tag"], products: $0["products"]) }
    }
  }

  /// Call it once in a transaction: the rows are shared, and only their order keeps two writers from deadlock.
  func replace(_ old: [ProductRecord], with new: [ProductRecord]) throws {
    var changes: [Currency: [String: Int]] = [:]
    for (products, change) in [(old, -1), (new, 1)] {
      for product in products {
        let tags = product.tagKeys
        for currency in product.listedCurrencies {
          for tag in tags { changes[currency, default: [:]][tag, default: 0] += change }
        }
      }
    }
    for (currency, tags) in changes.sorted(by: { $0.key < $1.key }) {
      for (tag, change) in tags.sorted(by: { $0.key < $1.key }) where change != 0 {
        try database.perform(
          """
          INSERT INTO catalog_tag_counts (currency, tag, products) VALUES (\(currency), \(tag), \(change))
          ON CONFLICT (currency, tag) DO UPDATE SET products = catalog_tag_counts.products + excluded.products
          """)
      }
    }
  }
}
