import CatalogInterface
import CoreServicesInterface
import Models

/// Each product's search terms, under a number that rises in the order of creation.
struct SearchDocuments {
  private static let staleAtOnce: Int = 250

  private static let addressesPerPart: Int = 2000

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func save(_ products: [ProductRecord], knownTerms: [ProductID: String]) throws {
    let rows: [SQL] = products.map { "(\($0.handle), \(knownTerms[$0.id] ?? $0.searchTerms), \($0.facetLines))" }
    try database.perform(rows: rows) {
      """
      INSERT INTO catalog_search_documents AS d (handle, terms, facets) VALUES \(sql: $0)
      ON CONFLICT (handle) DO UPDATE SET terms = excluded.terms, facets = excluded.facets
      WHERE d.facets IS NULL OR d.terms <> excluded.terms OR d.facets <> excluded.facets
      """
    }
  }

  /// Some of those that an earlier version indexed.
  func staleHandles() throws -> [String] {
    try database.rows("SELECT handle FROM catalog_search_documents WHERE facets IS NULL LIMIT \(Self.staleAtOnce)")
      .map { try $0["handle"] }
  }

  /// A part is a range of numbers, so a product stays in its part.
  func addresses(part: Int?, in currency: Currency) throws -> ProductAddresses {
    let last: Int? = try database.row("SELECT MAX(number) AS last FROM catalog_listings WHERE currency = \(currency)")?[
      "last"]
    let end: Int = (part ?? 0) * Self.addressesPerPart
    let rows: [Row] = try database.rows(
      """
      SELECT p.handle, p.updated_at FROM catalog_listings l CROSS JOIN catalog_search_documents d CROSS JOIN catalog_products p
      WHERE l.currency = \(currency) AND l.number > \(end - Self.addressesPerPart) AND l.number <= \(end)
        AND d.number = l.number AND p.handle = d.handle ORDER BY l.number
      """)
    return ProductAddresses(
      parts: ((last ?? 0) + Self.addressesPerPart - 1) / Self.addressesPerPart,
      items: try rows.map { try ProductAddresses.Item(handle: $0["handle"], updatedAt: $0["updated_at"]) })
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
