import CatalogInterface
import CoreServicesInterface
import Models

/// Finds one page of the products that are for sale in a currency.
struct ListingSearch {
  private struct Hit {
    let handle: String
    let position: ListingPosition
  }

  /// How many listings to try for each one wanted, before turning to the full-text index.
  private static let triesPerHit: Int = 12

  /// By bytes, as the database compares them.
  private static let pages: TableCache<[UInt8], Page<String>> =
    TableCache(owner: "catalog_lists", capacity: 40_000) { 20 + $0.items.count }

  private let database: any SQLConnection
  private let query: SearchQuery
  private let sort: ProductSort
  private let size: Int
  private let choices: [SearchMatch]
  private let collection: CollectionID?
  private let after: ListingPosition?
  /// What a cursor is tied to.
  private let list: String
  /// The conditions on the listing `l`.
  private var filters: SQL

  init(_ request: ListProducts, _ filter: ListingFilter) throws {
    (database, query, choices) = (filter.database, filter.query, filter.choices.map(\.match))
    (size, collection) = (request.limit ?? Limits.defaultPageSize, filter.collection?.id)
    var asked: ProductSort = request.sort ?? .relevance
    if asked == .featured || asked == .relevance && filter.query.words.isEmpty {
      asked = filter.collection?.order ?? .title
    }
    sort = asked

    let list: String = "\(asked)\n\(filter.description)"
    self.list = list
    after = try request.cursor.map { try ListingPosition(cursor: $0, in: list) }
    filters = filter.conditions(isSortedByPrice: asked == .priceLow || asked == .priceHigh)
    if let inStock = filter.inStock { filters += " AND l.in_stock = \(inStock)" }
  }

  /// The products' handles.
  func page() throws -> Page<String> {
    guard !query.matchesNothing else { return Page(items: []) }
    let key: [UInt8] = Array("\(size) \(after?.cursor(in: list) ?? "")\n\(list)".utf8)
    return try key.count > 1000 ? search() : Self.pages.value(for: key, on: database, load: search)
  }

  private func search() throws -> Page<String> {
    let hits = try sort == .relevance ? ranked() : sorted()
    return Page(
      items: hits.prefix(size).map(\.handle),
      nextCursor: hits.count > size ? hits[size - 1].position.cursor(in: list) : nil)
  }

  /// Reads rank after rank in the index's own order, so that it never scores more products than it shows.
  private func ranked() throws -> [Hit] {
    let first = try afterInteger() ?? 0
    var found: [Hit] = []
    let ranks: [SearchMatch] = query.ranks
    for (rank, words) in ranks.enumerated() where rank >= first && found.count <= size {
      // On the first page all of the better ranks have been found, and dropping those costs less than searching again.
      let wanted: SearchMatch = .all([words] + choices)
      let match: SearchMatch = after == nil || rank == 0 ? wanted : .but(wanted, not: .any(Array(ranks[..<rank])))
      let seen = Set(found.map(\.position.number))
      let start: Int = rank == first ? after?.number ?? 0 : 0
      func hits(among numbers: SQL, upTo end: Int = .max) throws -> [Hit] {
        try self.hits(
          """
          SELECT CAST(\(rank) AS BIGINT) AS sort_key, m.number FROM (\(sql: numbers)) m CROSS JOIN catalog_listings l
          WHERE l.number = m.number AND \(sql: filters) AND m.number > \(start) AND m.number <= \(end)
          ORDER BY m.number LIMIT \(size + 1)
          """)
      }
      // PostgreSQL's index gives all matches or none, so a common word is first looked for in the next few documents.
      let end: Int = min(start, Limits.amount) + (size + 1) * Self.triesPerHit
      let near: [Hit] = database.dialect == .postgres ? try hits(among: match.numbers(on: database), upTo: end) : []
      found += try (near.count > size ? near : hits(among: match.numbersByIndex(on: database))).filter {
        !seen.contains($0.position.number)
      }
    }
    return found
  }

  private func sorted() throws -> [Hit] {
    let column: SQL =
      switch sort {
      case .title: "l.title_key"
      case .newest: "l.number"
      case .featured:
        "(SELECT place FROM catalog_collection_members WHERE collection_id = \(collection) AND number = l.number)"
      default: "l.price"
      }
    let order: SQL = sort == .newest ? "l.number DESC" : "\(sql: column) \(sql: direction), l.number \(sql: direction)"
    var conditions = filters
    if let after {
      let key: SQLValue = try sort == .title ? after.key.sqlValue : afterInteger().sqlValue
      let beyond: SQL = isDescending ? "<" : ">"
      conditions +=
        sort == .newest
        ? " AND l.number < \(after.number)" : " AND (\(sql: column), l.number) \(sql: beyond) (\(key), \(after.number))"
    }
    func listings(from source: SQL, where test: SQL = "", limit: Int) -> SQL {
      """
      SELECT \(sql: column) AS sort_key, l.number FROM \(sql: source) WHERE \(sql: conditions) \(sql: test)
      ORDER BY \(sql: order) LIMIT \(limit)
      """
    }
    guard let match = SearchMatch(allOf: query.requirements + choices) else {
      return try hits(listings(from: "catalog_listings l", limit: size + 1))
    }
    // A common word fills the page from the next few listings. A rare one has few matches to sort.
    let near = try hits(
      listings(from: "catalog_listings l", limit: (size + 1) * Self.triesPerHit), where: match.condition)
    guard near.count <= size else { return near }
    return try hits(
      listings(
        from: "(\(sql: match.numbersByIndex(on: database))) m CROSS JOIN catalog_listings l",
        where: "AND l.number = m.number", limit: size + 1))
  }

  private var isDescending: Bool { sort == .priceHigh || sort == .newest }
  private var direction: SQL { isDescending ? "DESC" : "ASC" }

  private func afterInteger() throws -> Int? {
    guard let after else { return nil }
    guard let key = Int(after.key) else { throw ListingPosition.foreignCursor }
    return key
  }

  /// Names the products of a statement that selects `sort_key` and `number`.
  private func hits(_ listings: SQL, where condition: SQL = "1 = 1") throws -> [Hit] {
    try database.rows(
      """
      SELECT h.sort_key, h.number, d.handle FROM (\(sql: listings)) h CROSS JOIN catalog_search_documents d
      WHERE d.number = h.number AND \(sql: condition)
      ORDER BY h.sort_key \(sql: direction), h.number \(sql: direction) LIMIT \(size + 1)
      """
    ).map { row in
      let value: SQLValue = try row["sort_key"]
      let key = Int(sqlValue: value)?.description ?? String(sqlValue: value) ?? ""
      return try Hit(handle: row["handle"], position: ListingPosition(key: key, number: row["number"]))
    }
  }
}
