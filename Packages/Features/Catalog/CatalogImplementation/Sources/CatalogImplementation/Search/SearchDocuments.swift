import CoreServicesInterface
import Models

/// Each product's search terms, under a number that rises in the order of creation.
struct SearchDocuments {
  /// FTS5 writes a segment for every statement, so one statement carries many documents.
  private static let rowsPerStatement: Int = 250

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func save(_ products: [ProductRecord], knownTerms: [ProductID: String]) throws {
    for batch in products.batches(of: Self.rowsPerStatement) {
      let rows: [SQL] = batch.map { "(\($0.handle), \(knownTerms[$0.id] ?? $0.searchTerms))" }
      try database.perform(
        """
        INSERT INTO catalog_search_documents (handle, terms) VALUES \(sql: rows.joined(separator: ", "))
        ON CONFLICT (handle) DO UPDATE SET terms = excluded.terms WHERE catalog_search_documents.terms <> excluded.terms
        """)
    }
  }

  func numbers(of products: [ProductRecord]) throws -> [ProductID: Int] {
    try database.rows(
      """
      SELECT p.id, d.number FROM catalog_search_documents d JOIN catalog_products p ON p.handle = d.handle
      WHERE d.handle IN \(list: products.map(\.handle))
      """
    ).reduce(into: [:]) { numbers, row in
      let (id, number): (ProductID, Int) = try (row["id"], row["number"])
      numbers[id] = number
    }
  }
}

extension Array {
  func batches(of size: Int) -> [[Element]] {
    stride(from: 0, to: count, by: size).map { Array(self[$0...].prefix(size)) }
  }
}
