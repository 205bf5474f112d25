import Models

/// A product as it was put. Without its `id` and times, it is a ``PutProduct`` that changes nothing.
public struct AdminProduct: PlainCodable, Equatable, Sendable {
  /// One thing that can be bought.
  public struct Variant: PlainCodable, Equatable, Sendable {
    public var id: VariantID
    public var sku: String?
    public var options: [VariantOption]
    public var prices: [Currency: Money]
    public var compareAtPrices: [Currency: Money]
    public var weightGrams: Int
    public var taxClass: String
    public var requiresShipping: Bool
    public var barcode: String?
    public var content: String?
    public var imageUrl: String?

    public init(
      id: VariantID, sku: String? = nil, options: [VariantOption], prices: [Currency: Money],
      compareAtPrices: [Currency: Money], weightGrams: Int, taxClass: String, requiresShipping: Bool,
      barcode: String? = nil, imageUrl: String? = nil, content: String? = nil
    ) {
      self.content = content
      self.id = id
      self.sku = sku
      self.options = options
      self.prices = prices
      self.compareAtPrices = compareAtPrices
      self.weightGrams = weightGrams
      self.taxClass = taxClass
      self.requiresShipping = requiresShipping
      self.barcode = barcode
      self.imageUrl = imageUrl
    }
  }

  public var id: ProductID
  public var handle: String
  public var title: String
  public var description: String
  public var status: ProductStatus
  public var tags: [String]
  public var images: [ProductImage]
  /// Without those that were archived by being left out of a put.
  public var variants: [Variant]
  public var metadata: [String: String]
  public var createdAt: Timestamp
  public var updatedAt: Timestamp
  public var vendor: String?
  public var type: String?
  public var attributes: [ProductAttribute]?
  public var seoTitle: String?
  public var seoDescription: String?
  public var manufacturer: String?
  public var safety: String?
  /// Rises with each change.
  public var version: Int?
  /// Unlike `metadata`, shoppers never see it.
  public var privateMetadata: [String: String]?
  public var translations: [String: Translation]?
  /// Whether it is a gift card, worth its price.
  public var giftCard: Bool?

  public init(
    id: ProductID, handle: String, title: String, description: String, status: ProductStatus, tags: [String],
    images: [ProductImage], variants: [Variant], metadata: [String: String], createdAt: Timestamp, updatedAt: Timestamp,
    vendor: String? = nil, type: String? = nil, attributes: [ProductAttribute]? = nil, seoTitle: String? = nil,
    seoDescription: String? = nil, translations: [String: Translation]? = nil, giftCard: Bool? = nil,
    manufacturer: String? = nil, safety: String? = nil
  ) {
    self.manufacturer = manufacturer
    self.safety = safety
    self.id = id
    self.handle = handle
    self.title = title
    self.description = description
    self.status = status
    self.tags = tags
    self.images = images
    self.variants = variants
    self.metadata = metadata
    self.createdAt = createdAt
    self.updatedAt = updatedAt
    self.vendor = vendor
    self.type = type
    self.attributes = attributes
    self.seoTitle = seoTitle
    self.seoDescription = seoDescription
    self.translations = translations
    self.giftCard = giftCard
  }
}

extension AdminProduct: Versioned {
  public var currentVersion: Int? { version }
}
