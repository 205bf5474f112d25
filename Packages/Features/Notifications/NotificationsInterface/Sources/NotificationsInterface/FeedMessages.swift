import Models

/// One thing that has happened. It has the fields of a webhook's body.
public struct FeedEvent: Codable, Equatable, Sendable {
  public var id: String
  /// Such as `product.updated`.
  public var type: String
  public var timestamp: Timestamp
  /// The id of what it is about.
  public var subjectId: String
  /// A product, stock level, customer or order is as it is now; anything else is as it was then.
  public var data: Document

  public init(id: String, type: String, timestamp: Timestamp, subjectId: String, data: Document) {
    self.id = id
    self.type = type
    self.timestamp = timestamp
    self.subjectId = subjectId
    self.data = data
  }
}

/// A stretch of the feed.
public struct FeedPage: Codable, Equatable, Sendable {
  public var items: [FeedEvent]
  /// There always is one. Keep it, and ask from it later.
  public var nextCursor: String
  /// Whether it is worth asking again at once.
  public var hasMore: Bool

  public init(items: [FeedEvent], nextCursor: String, hasMore: Bool) {
    self.items = items
    self.nextCursor = nextCursor
    self.hasMore = hasMore
  }
}

/// Follows everything that happens. Its key must be able to read the catalog too.
public struct ListEvents: Query {
  public static let declaration: Declaration<FeedPage> = .init(
    "event.list", "Lists the last 30 days' events, oldest first. A reader that follows the cursor misses none.",
    access: .admin(.orders), route: Route(.get, "/v1/admin/events"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

extension ProblemCode {
  /// Events after a cursor have been deleted.
  public static let cursorExpired: ProblemCode = ProblemCode("cursor_expired", status: 410)
}
