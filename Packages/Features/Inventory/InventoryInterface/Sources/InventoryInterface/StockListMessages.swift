import Models

/// Lists stock, for counting.
public struct ListStock: Query {
  /// A variant, with its stock.
  public struct Row: Codable, Equatable, Sendable {
    public var handle: String
    /// With its options.
    public var title: String
    public var sku: String?
    public var level: StockLevel

    public init(handle: String, title: String, sku: String? = nil, level: StockLevel) {
      self.handle = handle
      self.title = title
      self.sku = sku
      self.level = level
    }
  }

  public static let declaration: Declaration<Page<Row>> = .init(
    "inventory.list", "Lists the variants of some products, with their stock.", permission: .stock,
    route: Route(.get, "/v1/admin/stock"))
  public static let fields: [Field] = [
    Field("query", "Only products with these words in their title, tags or SKUs."), .cursor,
    Field("limit", "How many products; 20 if absent.", .range(1...100)),
  ]

  public var query: String?
  public var cursor: String?
  public var limit: Int?

  public init(query: String? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.query = query
    self.cursor = cursor
    self.limit = limit
  }
}

/// Records many counts, all or none.
public struct CountStock: Command {
  /// One variant's count.
  public struct Item: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      .variant, .location, Field("onHand", "Units on the shelf.", .range(0...StockLevel.onHandRange.upperBound)),
      Field(
        "expectedOnHand", "What you saw there before. If that has changed, nothing is done.",
        .range(StockLevel.onHandRange)),
    ]

    public var variant: VariantReference
    public var location: LocationID?
    public var onHand: Int
    public var expectedOnHand: Int?

    public init(variant: VariantReference, location: LocationID? = nil, onHand: Int, expectedOnHand: Int? = nil) {
      self.variant = variant
      self.location = location
      self.onHand = onHand
      self.expectedOnHand = expectedOnHand
    }
  }

  public static let declaration: Declaration<Done> = .init(
    "inventory.count", "Sets how many of several variants are on hand.", permission: .stock,
    route: Route(.post, "/v1/admin/stock-counts"))
  public static let fields: [Field] = [Field("items", "The counts.", .count(1...5000))]

  public var items: [Item]

  public init(items: [Item]) {
    self.items = items
  }
}

/// The admin's list of stock, to count in.
public struct AdminStockScreen: Screen {
  public static let path: String = "/admin/stock"

  public var query: String?
  public var cursor: String?

  public init(query: String? = nil, cursor: String? = nil) {
    self.query = query
    self.cursor = cursor
  }
}

/// The admin's locations, and transfers between them.
public struct AdminLocationsScreen: Screen {
  public static let path: String = "/admin/stock/locations"

  public init() {}
}
