import CatalogInterface
import CoreServicesInterface
import Models

/// Which products an admin's list shows.
struct ProductFilter {
  var query: String?
  var tag: String?
  var status: ProductStatus?
  var sort: ListAllProducts.Sort = .handle
  var updatedSince: Timestamp?
  var privateKey: String?
  var privateValue: String?

  /// An id starts with the time at which it was made.
  var isByAge: Bool { sort == .newest || sort == .oldest }

  /// How many products to try for each one wanted, before turning to the full-text index.
  private static let triesPerHit: Int = 30

  /// The products that pass, after this handle or id. Any statement but the last counts only if it fills the page.
  func statements(after last: String?, limit: Int, on database: any SQLConnection) throws -> [SQL] {
    let search = try SearchQuery(text: query)
    let tagged: [SearchMatch] = tag.map { [.term(SearchTerm(value: $0, in: .tag))] } ?? []
    guard !search.matchesNothing else { return [] }
    let (isByTitle, isDescending): (Bool, Bool) = (
      sort == .title || sort == .titleDescending, sort == .newest || sort == .titleDescending
    )
    let (key, direction, beyond): (SQL, SQL, SQL) = (
      isByAge ? "p.id" : "p.handle", isDescending ? "DESC" : "ASC", isDescending ? "<" : ">"
    )
    let order: SQL =
      "ORDER BY \(sql: isByTitle ? "lower(p.title) \(sql: direction), " : "")\(sql: key) \(sql: direction)"
    var conditions: SQL = last.map { "\(sql: key) \(sql: beyond) \($0)" } ?? "1 = 1"
    if let last, isByTitle {
      let title: SQL = "(SELECT lower(title) FROM catalog_products WHERE handle = \(last))"
      conditions =
        "lower(p.title) \(sql: beyond)= \(sql: title) AND (lower(p.title) <> \(sql: title) OR \(sql: conditions))"
    }
    if let updatedSince { conditions += " AND p.updated_at >= \(updatedSince)" }
    if let privateKey {
      let value: SQL = privateValue.map { "AND value = \($0)" } ?? ""
      conditions +=
        " AND p.id IN (SELECT product_id FROM catalog_private_values WHERE name = \(privateKey) \(sql: value))"
    }
    if let status { conditions += " AND p.status = \(status.rawValue)" }
    func products(among handles: SQL) -> SQL {
      "SELECT p.* FROM catalog_products p WHERE p.handle IN (\(sql: handles) LIMIT \(limit)) \(sql: order)"
    }
    guard let match = SearchMatch(allOf: search.requirements + tagged) else {
      return ["SELECT p.* FROM catalog_products p WHERE \(sql: conditions) \(sql: order) LIMIT \(limit)"]
    }
    // A common word fills the page from the next few products. A rare one has few matches to sort.
    // Neither is a plain join, which PostgreSQL may turn into a scan of every document.
    return [
      products(
        among: """
          SELECT p.handle FROM (
            SELECT p.handle\(sql: isByAge ? ", p.id" : isByTitle ? ", p.title" : "") FROM catalog_products p WHERE \(sql: conditions) \(sql: order)
            LIMIT \(limit * Self.triesPerHit)
          ) p WHERE (SELECT \(sql: match.condition) FROM catalog_search_documents d WHERE d.handle = p.handle)
          \(sql: order)
          """),
      products(
        among: """
          WITH m AS MATERIALIZED (\(sql: match.numbers(on: database)))
          SELECT p.handle FROM m CROSS JOIN catalog_search_documents d CROSS JOIN catalog_products p
          WHERE d.number = m.number AND p.handle = d.handle AND \(sql: conditions) \(sql: order)
          """),
    ]
  }
}
