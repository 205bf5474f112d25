import Models

/// A tag that is in use.
public struct TagCount: PlainCodable, Equatable, Sendable {
  /// In lower case.
  public var tag: String
  /// How many of the products that are for sale have it.
  public var products: Int

  public init(tag: String, products: Int) {
    self.tag = tag
    self.products = products
  }
}
