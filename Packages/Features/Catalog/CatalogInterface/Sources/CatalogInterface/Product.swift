import Models

/// A product as a shopper in one market sees it.
public struct Product: PlainCodable, Equatable, Sendable {
  /// One thing that can be bought.
  public struct Variant: PlainCodable, Equatable, Sendable {
    public var id: VariantID
    public var sku: String?
    public var options: [VariantOption]
    public var price: Money
    /// The compare-at price if that is higher, else the base price.
    public var regularPrice: Money
    public var inStock: Bool
    public var weightGrams: Int
    public var taxClass: String
    public var requiresShipping: Bool
    /// Lower prices for more units, the fewest first. Lists of products leave them out.
    public var tiers: [QuantityPrice]?
    public var barcode: String?
    /// How much it holds, such as `250 g`.
    public var content: String?
    /// What one `unit` of that costs: a `kg`, `l`, `m`, `m²` or `m³`.
    public var unitPrice: Money?
    public var unit: String?
    /// If it is reduced, the lowest price of the 30 days before that.
    public var priorPrice: Money?
    /// The one of the product's images that shows it.
    public var imageUrl: String?

    public init(
      id: VariantID, sku: String? = nil, options: [VariantOption], price: Money, regularPrice: Money, inStock: Bool,
      weightGrams: Int, taxClass: String, requiresShipping: Bool, tiers: [QuantityPrice]? = nil, barcode: String? = nil,
      imageUrl: String? = nil
    ) {
      self.id = id
      self.sku = sku
      self.options = options
      self.price = price
      self.regularPrice = regularPrice
      self.inStock = inStock
      self.weightGrams = weightGrams
      self.taxClass = taxClass
      self.requiresShipping = requiresShipping
      self.tiers = tiers
      self.barcode = barcode
      self.imageUrl = imageUrl
    }
  }

  public var id: ProductID
  public var handle: String
  public var title: String
  /// As the merchant wrote it. It may be HTML, and is not sanitised.
  public var description: String
  public var status: ProductStatus
  public var tags: [String]
  public var images: [ProductImage]
  public var currency: Currency
  /// Only those that have a price in `currency`.
  public var variants: [Variant]
  public var metadata: [String: String]
  public var vendor: String?
  public var type: String?
  public var attributes: [ProductAttribute]?
  public var seoTitle: String?
  public var seoDescription: String?
  public var manufacturer: String?
  public var safety: String?
  /// Whether these prices have had their tax taken out, for the customer's group.
  public var netPrices: Bool?
  /// The fewest of a variant that the customer's group may order.
  public var minQuantity: Int?
  /// Whether it is a gift card, worth its price.
  public var giftCard: Bool?

  public init(
    id: ProductID, handle: String, title: String, description: String, status: ProductStatus, tags: [String],
    images: [ProductImage], currency: Currency, variants: [Variant], metadata: [String: String], vendor: String? = nil,
    type: String? = nil, attributes: [ProductAttribute]? = nil, seoTitle: String? = nil, seoDescription: String? = nil,
    giftCard: Bool? = nil
  ) {
    self.id = id
    self.handle = handle
    self.title = title
    self.description = description
    self.status = status
    self.tags = tags
    self.images = images
    self.currency = currency
    self.variants = variants
    self.metadata = metadata
    self.vendor = vendor
    self.type = type
    self.attributes = attributes
    self.seoTitle = seoTitle
    self.seoDescription = seoDescription
    self.giftCard = giftCard
  }
}

extension Product: Faceted {}

/// A fact about a product, such as what it is made of.
public struct ProductAttribute: FieldsDescribed, PlainCodable, Equatable {
  public static let fields: [Field] = [
    Field("name", "Such as Material.", .length(1...255)), Field("value", "Text or HTML.", .multiline(10_000)),
  ]

  public var name: String
  public var value: String

  public init(name: String, value: String) {
    self.name = name
    self.value = value
  }
}

/// Whether a product is for sale.
public struct ProductStatus: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// Shoppers can see it and buy it.
  public static let active: Self = "active"
  /// Not for sale yet.
  public static let draft: Self = "draft"
  /// No longer for sale.
  public static let archived: Self = "archived"
  public static let known: [Self] = [active, draft, archived]
}

/// A picture of a product. The shop keeps its address and never fetches it.
public struct ProductImage: FieldsDescribed, PlainCodable, Equatable {
  public static let fields: [Field] = [
    Field("url", "Where the picture is.", .length(1...2048), .format(.pictureAddress)),
    Field("alt", "What it shows, for those who cannot see it.", .length(0...512)),
  ]

  public var url: String
  public var alt: String?

  public init(url: String, alt: String? = nil) {
    self.url = url
    self.alt = alt
  }
}
