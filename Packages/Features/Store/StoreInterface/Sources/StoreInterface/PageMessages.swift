import Models

/// A page of the merchant's own, such as About or a size guide.
public struct StorePage: Codable, Equatable, Sendable {
  public var handle: String
  public var title: String
  /// As the merchant wrote it. It may be HTML, and is not sanitised. A list leaves it empty.
  public var body: String
  public var isPublished: Bool = true
  public var seoTitle: String?
  public var seoDescription: String?
  /// Only an admin's own page has them.
  public var translations: [String: Translation]?

  public init(handle: String, title: String, body: String) {
    self.handle = handle
    self.title = title
    self.body = body
  }
}

extension Field {
  fileprivate static let page: Field = Field(
    "handle", "The page's name in addresses, such as about.", .length(1...255), .format(.handle))
}

/// Lists pages for a shopper.
public struct ListPages: Query {
  public static let declaration: Declaration<Page<StorePage>> = .init(
    "page.list", "Lists published pages by handle, without their bodies.", access: .anyone,
    route: Route(.get, "/v1/pages"))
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

/// Reads a page for a shopper.
public struct GetPage: Query {
  public static let declaration: Declaration<StorePage> = .init(
    "page.get", "Shows a published page.", access: .anyone, route: Route(.get, "/v1/pages/{handle}"))
  public static let fields: [Field] = [.page, .language]

  public var handle: String
  public var language: String?

  public init(handle: String, language: String? = nil) {
    self.handle = handle
    self.language = language
  }
}

/// Creates a page, or replaces all that it has.
public struct PutPage: Command {
  public static let declaration: Declaration<StorePage> = .init(
    "page.put", "Creates or replaces a page.", permission: .shop, route: Route(.put, "/v1/admin/pages/{handle}")
  )
  public static let fields: [Field] = [
    .page, Field("title", "Its heading.", .length(1...255)), Field("body", "Text or HTML.", .multiline(200_000)),
    Field("isPublished", "Whether shoppers can see it; true if absent."), .seoTitle, .seoDescription, .translations,
  ]

  public var handle: String
  public var title: String
  public var body: String?
  public var isPublished: Bool?
  public var seoTitle: String?
  public var seoDescription: String?
  public var translations: [String: Translation]?

  public init(
    handle: String, title: String, body: String? = nil, isPublished: Bool? = nil, seoTitle: String? = nil,
    seoDescription: String? = nil, translations: [String: Translation]? = nil
  ) {
    self.handle = handle
    self.title = title
    self.body = body
    self.isPublished = isPublished
    self.seoTitle = seoTitle
    self.seoDescription = seoDescription
    self.translations = translations
  }
}

/// Lists pages for an admin.
public struct ListAllPages: Query {
  public static let declaration: Declaration<Page<StorePage>> = .init(
    "page.listAll", "Lists pages by handle, hidden ones too, without their bodies.", permission: .shop,
    route: Route(.get, "/v1/admin/pages"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads a page for an admin.
public struct GetAnyPage: Query {
  public static let declaration: Declaration<StorePage> = .init(
    "page.getAny", "Shows a page as it was put.", permission: .shop,
    route: Route(.get, "/v1/admin/pages/{handle}"))
  public static let fields: [Field] = [.page]

  public var handle: String

  public init(handle: String) { self.handle = handle }
}

/// Gives a page another address.
public struct RenamePage: Command {
  public static let declaration: Declaration<StorePage> = .init(
    "page.rename", "Changes a page's handle. Its old address redirects to the new one.", permission: .shop,
    route: Route(.post, "/v1/admin/pages/{handle}/rename"))
  public static let fields: [Field] = [.page, .newHandle]

  public var handle: String
  public var newHandle: String

  public init(handle: String, newHandle: String) {
    self.handle = handle
    self.newHandle = newHandle
  }
}

/// Removes a page.
public struct DeletePage: Command {
  public static let declaration: Declaration<Done> = .init(
    "page.delete", "Removes a page.", permission: .shop, route: Route(.delete, "/v1/admin/pages/{handle}"))
  public static let fields: [Field] = [.page]

  public var handle: String

  public init(handle: String) { self.handle = handle }
}
