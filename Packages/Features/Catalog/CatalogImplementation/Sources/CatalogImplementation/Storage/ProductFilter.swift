import CatalogInterface
import CoreServicesInterface
import Models

/// Which products an admin's list shows.
struct ProductFilter {
  var query: String?
  var tag: String?
  var status: ProductStatus?

  /// How many products to try for each one wanted, before turning to the full-text index.
  private static let triesPerHit: Int = 30

  /// The products that pass, in the order of their handles. Any statement but the last counts only if it fills the page.
  func statements(after handle: String?, limit: Int, on database: any SQLConnection) throws -> [SQL] {
    let search = try SearchQuery(text: query)
    let tagged: [SearchMatch] = tag.map { [.term(SearchTerm(value: $0, in: .tag))] } ?? []
    guard !search.matchesNothing else { return [] }
    var conditions: SQL = "p.handle > \(handle ?? "")"
    if let status { conditions += " AND p.status = \(status.rawValue)" }
    func products(among handles: SQL) -> SQL {
      "SELECT * FROM catalog_products WHERE handle IN (\(sql: handles) LIMIT \(limit)) ORDER BY handle"
    }
    guard let match = SearchMatch(allOf: search.requirements + tagged) else {
      return ["SELECT p.* FROM catalog_products p WHERE \(sql: conditions) ORDER BY p.handle LIMIT \(limit)"]
    }
    // A common word fills the page from the next few products. A rare one has few matches to sort.
    // Neither is a plain join, which PostgreSQL may turn into a scan of every document.
    return [
      products(
        among: """
          SELECT near.handle FROM (
            SELECT p.handle FROM catalog_products p WHERE \(sql: conditions) ORDER BY p.handle LIMIT \(limit * Self.triesPerHit)
          ) near WHERE (SELECT \(sql: match.condition) FROM catalog_search_documents d WHERE d.handle = near.handle)
          ORDER BY near.handle
          """),
      products(
        among: """
          WITH m AS MATERIALIZED (\(sql: match.numbers(on: database)))
          SELECT p.handle FROM m CROSS JOIN catalog_search_documents d CROSS JOIN catalog_products p
          WHERE d.number = m.number AND p.handle = d.handle AND \(sql: conditions) ORDER BY p.handle
          """),
    ]
  }
}
