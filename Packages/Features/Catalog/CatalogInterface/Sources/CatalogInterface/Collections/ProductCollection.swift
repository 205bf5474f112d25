import CoreServicesInterface
import Models

/// Names a collection, whatever its handle becomes.
public struct CollectionID: RandomID, SQLConvertible {
  public static let prefix: String = "col"
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
}

/// A collection as a shopper sees it.
public struct ProductCollection: Codable, Equatable, Sendable {
  public var handle: String
  public var title: String
  /// As the merchant wrote it. It may be HTML, and is not sanitised.
  public var description: String
  /// Its own picture, or else its first product's.
  public var imageUrl: String?
  public var seoTitle: String?
  public var seoDescription: String?

  public init(
    handle: String, title: String, description: String = "", imageUrl: String? = nil, seoTitle: String? = nil,
    seoDescription: String? = nil
  ) {
    self.handle = handle
    self.title = title
    self.description = description
    self.imageUrl = imageUrl
    self.seoTitle = seoTitle
    self.seoDescription = seoDescription
  }
}

/// A collection as it was put. ``PutCollection`` explains its fields.
public struct AdminCollection: Codable, Equatable, Sendable {
  public var id: CollectionID
  public var handle: String
  public var title: String
  public var description: String = ""
  public var imageUrl: String?
  /// A list of collections leaves them out.
  public var products: [String]?
  public var rules: [CollectionRule]?
  public var match: CollectionRule.Match?
  public var sort: ProductSort = .featured
  public var seoTitle: String?
  public var seoDescription: String?
  public var translations: [String: Translation] = [:]
  /// Of any status.
  public var productCount: Int = 0
  /// Whether new rules are still being tried on a large catalog.
  public var isFilling: Bool = false

  public init(id: CollectionID, handle: String, title: String) {
    self.id = id
    self.handle = handle
    self.title = title
  }
}

/// A test that a product passes or fails. Case does not matter.
public struct CollectionRule: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("field", "What to look at."),
    Field("operator", "How to compare it. Only a price is below or above, and only a text contains."),
    Field("value", "A text, or for a price a number of minor units."),
    Field("currency", "For a price; the default market's if absent."),
  ]

  /// What a rule looks at. Where a product has several, one is enough.
  public struct Subject: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let tag: Self = "tag"
    public static let title: Self = "title"
    public static let type: Self = "type"
    public static let vendor: Self = "vendor"
    /// The value of a variant's option.
    public static let option: Self = "option"
    /// A variant's base price, whatever sale is on.
    public static let price: Self = "price"
    public static let compareAtPrice: Self = "compareAtPrice"
    public static let known: [Self] = [tag, title, type, vendor, option, price, compareAtPrice]

    public var isPrice: Bool { self == .price || self == .compareAtPrice }
  }

  /// How a rule compares.
  public struct Operator: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let equals: Self = "equals"
    public static let notEquals: Self = "notEquals"
    public static let contains: Self = "contains"
    public static let notContains: Self = "notContains"
    public static let below: Self = "below"
    public static let above: Self = "above"
    public static let known: [Self] = [equals, notEquals, contains, notContains, below, above]
  }

  /// How many of a collection's rules a product must pass.
  public struct Match: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let all: Self = "all"
    public static let any: Self = "any"
    public static let known: [Self] = [all, any]
  }

  public var field: Subject
  public var `operator`: Operator
  public var value: Document
  public var currency: Currency?

  public init(field: Subject, operator: Operator, value: JSON, currency: Currency? = nil) {
    self.field = field
    self.operator = `operator`
    self.value = Document(json: value)
    self.currency = currency
  }
}
