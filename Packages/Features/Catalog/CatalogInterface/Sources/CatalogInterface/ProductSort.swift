import Models

/// The order of a list of products.
public struct ProductSort: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// The best matches for the query first. Without a query, it is ``title``.
  public static let relevance: Self = "relevance"
  /// By title, whatever its case and accents.
  public static let title: Self = "title"
  /// By the price of the cheapest variant, rising.
  public static let priceLow: Self = "priceLow"
  /// By the price of the cheapest variant, falling.
  public static let priceHigh: Self = "priceHigh"
  /// The last to be created first.
  public static let newest: Self = "newest"
  /// A collection's own order. Outside a collection, it is ``title``.
  public static let featured: Self = "featured"

  public static let known: [Self] = [relevance, title, priceLow, priceHigh, newest, featured]
}
