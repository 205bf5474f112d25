import Models

extension Field {
  fileprivate static let collection: Field = Field(
    "handle", "The collection's name in addresses, such as summer.", .length(1...255), .format(.handle))
}

/// Lists collections for a shopper.
public struct ListCollections: Query {
  public static let declaration: Declaration<Page<ProductCollection>> = .init(
    "collection.list", "Lists collections by handle.", access: .anyone, route: Route(.get, "/v1/collections"))
  public static let fields: [Field] = [.language, .cursor, .limit]

  public var language: String?
  public var cursor: String?
  public var limit: Int?

  public init(language: String? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.language = language
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads a collection for a shopper.
public struct GetCollection: Query {
  public static let declaration: Declaration<ProductCollection> = .init(
    "collection.get", "Shows a collection. catalog.listProducts lists what is in it.", access: .anyone,
    route: Route(.get, "/v1/collections/{handle}"))
  public static let fields: [Field] = [.collection, .language]

  public var handle: String
  public var language: String?

  public init(handle: String, language: String? = nil) {
    self.handle = handle
    self.language = language
  }
}

/// Creates a collection, or replaces all that it has.
public struct PutCollection: Command {
  public static let declaration: Declaration<AdminCollection> = .init(
    "collection.put", "Creates or replaces a collection, of products picked by hand or by rules.",
    access: .admin(.catalog),
    route: Route(.put, "/v1/admin/collections/{handle}", readOnly: ["id", "productCount", "isFilling"]))
  public static let fields: [Field] = [
    .collection,
    Field("title", "What shoppers call it.", .length(1...255)),
    Field("description", "Text or HTML.", .multiline(50_000)),
    Field("imageUrl", "Its picture.", .length(1...2048), .format(.pictureAddress)),
    Field("products", "The handles of its products, in order.", .length(1...255), .count(0...5000)),
    Field("rules", "In place of products: what they must pass.", .count(1...50)),
    Field("match", "Whether a product must pass all of the rules, or any; all if absent."),
    Field("sort", "The order that shoppers see first. If absent it is that of products, or for rules the title."),
    .seoTitle, .seoDescription, .translations,
  ]

  public var handle: String
  public var title: String
  public var description: String?
  public var imageUrl: String?
  public var products: [String]?
  public var rules: [CollectionRule]?
  public var match: CollectionRule.Match?
  public var sort: ProductSort?
  public var seoTitle: String?
  public var seoDescription: String?
  public var translations: [String: Translation]?

  public init(
    handle: String, title: String, description: String? = nil, imageUrl: String? = nil, products: [String]? = nil,
    rules: [CollectionRule]? = nil, match: CollectionRule.Match? = nil, sort: ProductSort? = nil,
    seoTitle: String? = nil, seoDescription: String? = nil, translations: [String: Translation]? = nil
  ) {
    self.handle = handle
    self.title = title
    self.description = description
    self.imageUrl = imageUrl
    self.products = products
    self.rules = rules
    self.match = match
    self.sort = sort
    self.seoTitle = seoTitle
    self.seoDescription = seoDescription
    self.translations = translations
  }
}

/// Lists collections for an admin.
public struct ListAllCollections: Query {
  public static let declaration: Declaration<Page<AdminCollection>> = .init(
    "collection.listAll", "Lists collections as they were put, without their products.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/collections"))
  public static let fields: [Field] = [
    Field("product", "Only those that have the product with this handle.", .length(1...255)), .cursor, .limit,
  ]

  public var product: String?
  public var cursor: String?
  public var limit: Int?

  public init(product: String? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.product = product
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads a collection for an admin.
public struct GetAnyCollection: Query {
  public static let declaration: Declaration<AdminCollection> = .init(
    "collection.getAny", "Shows a collection as it was put.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/collections/{handle}"))
  public static let fields: [Field] = [.collection]

  public var handle: String

  public init(handle: String) { self.handle = handle }
}

/// Gives a collection another address.
public struct RenameCollection: Command {
  public static let declaration: Declaration<AdminCollection> = .init(
    "collection.rename", "Changes a collection's handle. Its old page redirects to the new one.",
    access: .admin(.catalog), route: Route(.post, "/v1/admin/collections/{handle}/rename"))
  public static let fields: [Field] = [.collection, .newHandle]

  public var handle: String
  public var newHandle: String

  public init(handle: String, newHandle: String) {
    self.handle = handle
    self.newHandle = newHandle
  }
}

/// Removes a collection.
public struct DeleteCollection: Command {
  public static let declaration: Declaration<Done> = .init(
    "collection.delete", "Removes a collection. Its products stay.", access: .admin(.catalog),
    route: Route(.delete, "/v1/admin/collections/{handle}"))
  public static let fields: [Field] = [.collection]

  public var handle: String

  public init(handle: String) { self.handle = handle }
}
