import CoreServicesInterface
import Foundation
import Models

/// Counts a list, and how long it would be with each value of each filter.
struct FacetCounter {
  private struct Tally {
    let group: FacetGroup
    let key: String
    let value: String
    var count: Int = 0
  }

  /// Filters are counted by reading every product of a list, so a longer one has only its total.
  private static let mostProducts: Int = 20_000
  private static let mostValues: Int = 100
  private static let mostOptions: Int = 10
  private static let fields: [(scope: SearchScope, field: String)] = [
    (.type, "types"), (.vendor, "vendors"), (.option, "options"), (.tag, "tags"),
  ]
  private static let sizes: [String] = [
    "xxs", "xs", "x-small", "s", "small", "m", "medium", "l", "large", "xl", "x-large", "xxl", "2xl", "xxxl", "3xl",
  ]
  private static let counted: TableCache<[UInt8], Facets> =
    TableCache(owner: "catalog_lists", capacity: 20_000) { $0.filters.reduce(20) { $0 + $1.values.count } }

  private let filter: ListingFilter

  init(_ filter: ListingFilter) { self.filter = filter }

  func facets() throws -> Facets {
    guard !filter.query.matchesNothing else { return Facets(total: 0, filters: []) }
    let key: [UInt8] = Array(filter.description.utf8)
    return try key.count > 1000 ? count() : Self.counted.value(for: key, on: filter.database, load: count)
  }

  private func count() throws -> Facets {
    // Each tag narrows the list for every filter. Any other choice does so for all but its own.
    let tags: [SearchMatch] = filter.choices.filter { $0.group.scope == .tag }.map(\.match)
    let wide: SQL = listings(matching: filter.query.requirements + tags)
    guard try length(of: wide) <= Self.mostProducts else {
      var narrow: SQL = listings(matching: filter.query.requirements + filter.choices.map(\.match))
      if let inStock = filter.inStock { narrow += " AND l.in_stock = \(inStock)" }
      return Facets(total: try length(of: narrow), filters: [])
    }
    return try tally(
      filter.database.rows(
        """
        SELECT d.facets, h.in_stock, COUNT(*) AS products
        FROM (SELECT l.number, l.in_stock FROM \(sql: wide)) h CROSS JOIN catalog_search_documents d
        WHERE d.number = h.number GROUP BY d.facets, h.in_stock ORDER BY MIN(d.number)
        """))
  }

  private func tally(_ rows: [Row]) throws -> Facets {
    let choices: [ListingFilter.Choice] = filter.choices.filter { $0.group.scope != .tag }
    var (total, inStock, tallies): (Int, Int, [Tally]) = (0, 0, [])
    var (byLine, byKey): ([Substring: Int], [String: Int]) = ([:], [:])
    func index(of line: Substring) -> Int? {
      if let index = byLine[line] { return index }
      guard let scope = SearchScope(rawValue: String(line.unicodeScalars.prefix(1))) else { return nil }
      let value: String = String(line.unicodeScalars.dropFirst())
      let index: Int = byKey[scope.rawValue + value.tagKey] ?? tallies.count
      if index == tallies.count {
        tallies.append(Tally(group: FacetGroup(of: value, in: scope), key: value.tagKey, value: value))
      }
      (byLine[line], byKey[scope.rawValue + value.tagKey]) = (index, index)
      return index
    }
    for row in rows {
      let (lines, hasStock, products): (String?, Bool, Int) = try (row["facets"], row["in_stock"], row["products"])
      let own: [Int] = (lines ?? "").utf8.split(separator: 0x0A).compactMap { index(of: Substring($0)) }
      let failed: [FacetGroup] = choices.filter { choice in
        !own.contains { tallies[$0].group == choice.group && choice.keys.contains(tallies[$0].key) }
      }.map(\.group)
      if failed.isEmpty, hasStock { inStock += products }
      guard filter.inStock ?? hasStock == hasStock, failed.count <= 1 else { continue }
      if failed.isEmpty { total += products }
      for index in own where failed.isEmpty || failed[0] == tallies[index].group { tallies[index].count += products }
    }
    let stock: Facets.Value = Facets.Value(
      value: "true", label: "In stock", count: inStock, isChosen: filter.inStock == true)
    return Facets(total: total, filters: [Facets.Filter(field: "inStock", values: [stock])] + filters(of: tallies))
  }

  private func filters(of tallies: [Tally]) -> [Facets.Filter] {
    func isChosen(_ tally: Tally) -> Bool {
      filter.choices.contains { $0.group == tally.group && $0.keys.contains(tally.key) }
    }
    func weight(_ tally: Tally) -> Int { isChosen(tally) ? Self.mostProducts + 1 : tally.count }
    let groups: [[Tally]] = Dictionary(grouping: tallies.filter { weight($0) > 0 }, by: \.group).sorted {
      $0.key < $1.key
    }
    .map { Array($0.value.sorted { weight($0) > weight($1) }.prefix(Self.mostValues)) }
    return Self.fields.flatMap { scope, field in
      let own: [[Tally]] = groups.filter { $0[0].group.scope == scope }.sorted {
        $0.map(weight).reduce(0, +) > $1.map(weight).reduce(0, +)
      }
      return own.prefix(Self.mostOptions).map { group in
        let name: Substring? = scope == .option ? group[0].value.prefix { $0 != ":" } : nil
        let values: [Facets.Value] = group.map { tally in
          let label: Substring = scope == .option ? tally.value.drop { $0 != ":" }.dropFirst() : tally.value[...]
          return Facets.Value(value: tally.value, label: String(label), count: tally.count, isChosen: isChosen(tally))
        }
        return Facets.Filter(field: field, name: name.map(String.init), values: values.sorted(by: Self.precedes))
      }
    }
  }

  /// Sizes from small to large, and then the rest with 9 before 10.
  private static func precedes(_ left: Facets.Value, _ right: Facets.Value) -> Bool {
    let ranks: [Int] = [left, right].map { sizes.firstIndex(of: $0.label.tagKey) ?? sizes.count }
    guard ranks[0] == ranks[1] else { return ranks[0] < ranks[1] }
    return left.label.compare(right.label, options: [.numeric, .caseInsensitive]) == .orderedAscending
  }

  private func listings(matching matches: [SearchMatch]) -> SQL {
    let conditions: SQL = filter.conditions(isSortedByPrice: false)
    guard let match = SearchMatch(allOf: matches) else { return "catalog_listings l WHERE \(sql: conditions)" }
    return
      "(\(sql: match.numbers(on: filter.database))) m CROSS JOIN catalog_listings l WHERE l.number = m.number AND \(sql: conditions)"
  }

  private func length(of listings: SQL) throws -> Int {
    try filter.database.row("SELECT COUNT(*) AS products FROM \(sql: listings)")?["products"] ?? 0
  }
}
