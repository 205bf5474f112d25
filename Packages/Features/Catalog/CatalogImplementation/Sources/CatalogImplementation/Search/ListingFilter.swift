import CatalogInterface
import CoreServicesInterface
import Models

/// Which products a shopper's list has.
struct ListingFilter {
  /// Values of which a product needs one.
  struct Choice {
    let group: FacetGroup
    /// As ``String/tagKey`` has them.
    let keys: [String]

    var match: SearchMatch { .any(keys.map { .term(SearchTerm(value: $0, in: group.scope)) }) }
  }

  let database: any SQLConnection
  let currency: Currency
  let query: SearchQuery
  let collection: CollectionRecord?
  let choices: [Choice]
  let inStock: Bool?
  private let prices: (low: Money?, high: Money?)

  init(_ request: ListProducts, in currency: Currency, _ database: any SQLConnection) throws {
    if let low = request.minPrice, let high = request.maxPrice, low > high {
      throw Problem(.invalid, field: "maxPrice", "is less than minPrice")
    }
    if let index = request.options?.firstIndex(where: { !$0.contains(":") }) {
      throw Problem(.invalid, field: "options[\(index)]", "must be a name, a colon and a value, such as Size:M")
    }
    (self.database, self.currency, inStock, prices) = (
      database, currency, request.inStock, (request.minPrice, request.maxPrice)
    )
    query = try SearchQuery(text: request.query).forgiving(on: database)
    collection = try request.collection.map(CollectionTable(database).collectionToShow)

    let tags: [String] = ((request.tags ?? []) + [request.tag].compactMap(\.self)).map(\.tagKey)
    let values: [(SearchScope, [String]?)] = [
      (.vendor, request.vendors), (.type, request.types), (.option, request.options),
    ]
    var groups: [FacetGroup: Set<String>] = [:]
    for (scope, values) in values {
      for value in values ?? [] { groups[FacetGroup(of: value, in: scope), default: []].insert(value.tagKey) }
    }
    choices =
      Set(tags).sorted().map { Choice(group: FacetGroup(of: $0, in: .tag), keys: [$0]) }
      + groups.sorted { $0.key < $1.key }.map { Choice(group: $0.key, keys: $0.value.sorted()) }
  }

  /// What tells it from every other.
  var description: String {
    let parts: [String?] = [
      currency.rawValue, prices.low?.description, prices.high?.description, inStock?.description,
      collection?.id.rawValue,
    ]
    let chosen: [String] = choices.map { $0.group.scope.rawValue + $0.keys.joined(separator: "\t") }
    return (parts.map { $0 ?? "" } + chosen + ["", query.code.text]).joined(separator: "\n")
  }

  /// The conditions on the listing `l`, but for its stock.
  func conditions(isSortedByPrice: Bool) -> SQL {
    var conditions: SQL = "l.currency = \(currency)"
    // The sum keeps a planner on the index of the sort, where it can stop at the end of the page.
    let price: SQL = isSortedByPrice ? "l.price" : "l.price + 0"
    if let low = prices.low { conditions += " AND \(sql: price) >= \(low)" }
    if let high = prices.high { conditions += " AND \(sql: price) <= \(high)" }
    if let collection {
      conditions +=
        " AND l.number IN (SELECT number FROM catalog_collection_members WHERE collection_id = \(collection.id))"
    }
    return conditions
  }
}

/// The values that one filter chooses among.
struct FacetGroup: Hashable, Comparable {
  let scope: SearchScope
  /// An option's name, in lower case.
  let name: String

  init(of value: String, in scope: SearchScope) {
    self.scope = scope
    name = scope == .option ? String(value.prefix { $0 != ":" }).tagKey : ""
  }

  static func < (left: FacetGroup, right: FacetGroup) -> Bool {
    (left.scope.rawValue, left.name) < (right.scope.rawValue, right.name)
  }
}
