/// One page of a list.
public struct Page<Item: Codable & Sendable>: PlainCodable, Sendable {
  public var items: [Item]
  /// Send it as `cursor` for the next page. The last page has none.
  public var nextCursor: String?

  public init(items: [Item], nextCursor: String? = nil) {
    self.items = items
    self.nextCursor = nextCursor
  }
}

extension Page: Equatable where Item: Equatable {}
