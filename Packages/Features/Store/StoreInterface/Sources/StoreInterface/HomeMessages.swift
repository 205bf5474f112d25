import Models

/// What the front page has. With no sections, it lists all products.
public struct Home: Codable, Equatable, Sendable {
  public var sections: [HomeSection]
  /// Rises with each change.
  public var version: Int

  public init(sections: [HomeSection] = [], version: Int = 0) {
    self.sections = sections
    self.version = version
  }
}

/// One band of the front page. One with nothing to show is left out.
public struct HomeSection: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("kind", "What it shows."),
    Field("heading", "Its heading. A collection's is its title if absent."),
    Field("text", "For a banner or a text: plain text.", .multiline(5000)),
    Field("imageUrl", "For a banner or a text: its picture.", .length(1...2048), .format(.pictureAddress)),
    Field("buttonLabel", "For a banner or a text: what its button says.", .length(1...100)),
    Field("buttonUrl", "Where that button leads.", .length(1...2048), .format(.link)),
    Field("collection", "For a collection: its handle, or all.", .length(1...255)),
    Field("count", "For a collection: how many of its products; 4 if absent.", .range(1...24)),
    Field("products", "For products: their handles.", .length(1...255), .count(0...24)),
    Field("collections", "For collections: their handles.", .length(1...255), .count(0...24)),
  ]

  /// What a section shows.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let banner: Self = "banner"
    /// The first products of one collection.
    public static let collection: Self = "collection"
    /// Products that were picked by hand.
    public static let products: Self = "products"
    /// Text beside a picture.
    public static let text: Self = "text"
    /// A tile for each of some collections.
    public static let collections: Self = "collections"
    public static let known: [Self] = [banner, collection, products, text, collections]
  }

  public var kind: Kind
  public var heading: String?
  public var text: String?
  public var imageUrl: String?
  public var buttonLabel: String?
  public var buttonUrl: String?
  public var collection: String?
  public var count: Int?
  public var products: [String]?
  public var collections: [String]?

  public init(
    kind: Kind, heading: String? = nil, text: String? = nil, imageUrl: String? = nil, buttonLabel: String? = nil,
    buttonUrl: String? = nil, collection: String? = nil, count: Int? = nil, products: [String]? = nil,
    collections: [String]? = nil
  ) {
    self.kind = kind
    self.heading = heading
    self.text = text
    self.imageUrl = imageUrl
    self.buttonLabel = buttonLabel
    self.buttonUrl = buttonUrl
    self.collection = collection
    self.count = count
    self.products = products
    self.collections = collections
  }
}

/// Reads the front page.
public struct GetHome: Query {
  public static let declaration: Declaration<Home> = .init(
    "home.get", "Shows the sections of the front page.", access: .anyone, route: Route(.get, "/v1/home"))

  public init() {}
}

/// Replaces the front page.
public struct PutHome: Command {
  public static let declaration: Declaration<Home> = .init(
    "home.put", "Replaces the sections of the front page.", permission: .shop,
    route: Route(.put, "/v1/admin/home"))
  public static let fields: [Field] = [
    Field("sections", "From the top down.", .count(0...25)),
    Field(
      "version", "The version that was edited. If the page has changed since, nothing is saved.",
      .range(0...1_000_000_000)),
  ]

  public var sections: [HomeSection]
  public var version: Int?

  public init(sections: [HomeSection], version: Int? = nil) {
    self.sections = sections
    self.version = version
  }
}

extension Home: Versioned {
  public var currentVersion: Int? { version }
}
