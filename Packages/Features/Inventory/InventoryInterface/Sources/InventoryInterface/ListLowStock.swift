import Models

/// Finds what is running out.
public struct ListLowStock: Query {
  public static let declaration: Declaration<Page<LowStock>> = .init(
    "inventory.listLow", "Lists the tracked variants on sale that are running out, the scarcest first.",
    permission: .stock,
    route: Route(.get, "/v1/admin/low-stock"))
  public static let fields: [Field] = [
    Field("atMost", "Only those with no more than this available; 5 if absent.", .range(StockLevel.onHandRange)),
    .cursor, .limit,
  ]

  public var atMost: Int?
  public var cursor: String?
  public var limit: Int?

  public init(atMost: Int? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.atMost = atMost
    self.cursor = cursor
    self.limit = limit
  }
}

/// A variant that is running out.
public struct LowStock: Codable, Equatable, Sendable {
  public var variantId: VariantID
  public var sku: String?
  /// The product's title.
  public var title: String
  public var options: [VariantOption]
  /// On hand, less what is reserved.
  public var available: Int

  public init(variantId: VariantID, sku: String? = nil, title: String, options: [VariantOption], available: Int) {
    self.variantId = variantId
    self.sku = sku
    self.title = title
    self.options = options
    self.available = available
  }
}
