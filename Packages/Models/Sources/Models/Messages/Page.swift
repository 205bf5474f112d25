/// One page of a list.
public struct Page<Item: Codable & Sendable>: PlainCodable, Sendable {
  public var items: [Item]
  /// Send it as `cursor` for the next page. The last page has none.
  public var nextCursor: String?
  /// Only a list of products has them, and only if they were asked for.
  public var facets: Facets?

  public init(items: [Item], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
}

extension Page: Equatable where Item: Equatable {}

extension Page: SchemaTrimming {
  static var unusedProperties: [String] { Item.self is any Faceted.Type ? [] : ["facets"] }
}
