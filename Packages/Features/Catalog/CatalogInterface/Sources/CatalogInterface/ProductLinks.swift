import Models

/// Gives a product another address.
public struct RenameProduct: Command {
  public static let declaration: Declaration<AdminProduct> = .init(
    "catalog.renameProduct", "Changes a product's handle. Its old page redirects to the new one.",
    access: .admin(.catalog), route: Route(.post, "/v1/admin/products/{handle}/rename"))
  public static let fields: [Field] = [.handle, .newHandle]

  public var handle: String
  public var newHandle: String

  public init(handle: String, newHandle: String) {
    self.handle = handle
    self.newHandle = newHandle
  }
}

/// A page of the storefront has a new address.
public struct AddressMoved: Event, Equatable {
  public static let name: String = "catalog.addressMoved"

  /// Paths, as links have them.
  public var from: String
  public var to: String

  public init(from: String, to: String) {
    self.from = from
    self.to = to
  }
}

/// A page of the storefront has been deleted.
public struct AddressRemoved: Event, Equatable {
  public static let name: String = "catalog.addressRemoved"

  public var path: String

  public init(path: String) { self.path = path }
}

/// Finds what else a product's buyer may want.
public struct ListRelatedProducts: Query {
  public static let declaration: Declaration<Page<Product>> = .init(
    "catalog.listRelated", "Lists four products in stock that share a type, collection, vendor or tag with one.",
    access: .anyone, route: Route(.get, "/v1/products/{handle}/related"))
  public static let fields: [Field] = [.handle, .market, .language]

  public var handle: String
  public var market: MarketID?
  public var language: String?

  public init(handle: String, market: MarketID? = nil, language: String? = nil) {
    self.handle = handle
    self.market = market
    self.language = language
  }
}

/// Finds what a shopper calls the lines of a cart or an order, which keep the title that the merchant wrote.
public struct GetVariantTitles: Query {
  public static let declaration: Declaration<VariantTitles> = .init(
    "catalog.getTitles", "Gives the translated titles of some variants' products.", access: .anyone,
    route: Route(.post, "/v1/variant-titles"))
  public static let fields: [Field] = [Field("variants", "Their ids.", .count(0...1000)), .language]

  public var variants: [VariantID]?
  public var language: String?

  public init(variants: [VariantID]? = nil, language: String? = nil) {
    self.variants = variants
    self.language = language
  }

  /// For some lines, in the language of whatever is being drawn.
  public init(of lines: [some TitledLine]) {
    self.init(variants: lines.map(\.variantId), language: RenderContext.current.language.code)
  }
}

/// The titles that have a translation.
public struct VariantTitles: Codable, Equatable, Sendable {
  public var titles: [VariantID: String]

  public init(titles: [VariantID: String]) { self.titles = titles }

  /// The lines, with these titles in place of their own.
  public func applied<Line: TitledLine>(to lines: [Line]) -> [Line] {
    lines.map { line in
      var line: Line = line
      line.title = titles[line.variantId] ?? line.title
      return line
    }
  }
}

/// Lists what a sitemap needs.
public struct ListProductAddresses: Query {
  public static let declaration: Declaration<ProductAddresses> = .init(
    "catalog.listAddresses", "Lists the handles of the products that are for sale, up to 2,000 to a part.",
    access: .anyone, route: Route(.get, "/v1/product-addresses"))
  public static let fields: [Field] = [Field("part", "Which part, from 1; none if absent.", .range(1...1_000_000))]

  public var part: Int?

  public init(part: Int? = nil) { self.part = part }
}

/// One part of the list of all that is for sale in the default market.
public struct ProductAddresses: Codable, Equatable, Sendable {
  /// One product.
  public struct Item: Codable, Equatable, Sendable {
    public var handle: String
    public var updatedAt: Timestamp

    public init(handle: String, updatedAt: Timestamp) {
      self.handle = handle
      self.updatedAt = updatedAt
    }
  }

  /// How many parts there are.
  public var parts: Int
  public var items: [Item]
  /// The handles of all collections, if no part was asked for.
  public var collections: [String]?

  public init(parts: Int, items: [Item]) {
    self.parts = parts
    self.items = items
  }
}
