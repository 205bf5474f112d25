import Models

/// Changes only the fields that it has, so that it undoes no other writer's work.
public struct UpdateProduct: Command {
  public static let declaration: Declaration<AdminProduct> = .init(
    "catalog.updateProduct", "Changes some of a product's fields. A text or a list that is empty removes it.",
    access: .admin(.catalog), route: Route(.patch, "/v1/admin/products/{handle}"))
  public static let fields: [Field] =
    PutProduct.fields.filter { $0.name != "expectedVersion" } + [
      Field("version", "The product's, as you last read it. If it has changed, nothing is done.")
    ]

  public var handle: String
  public var title: String?
  public var description: String?
  public var status: ProductStatus?
  public var tags: [String]?
  public var images: [ProductImage]?
  public var variants: [PutProduct.Variant]?
  public var metadata: [String: String]?
  public var vendor: String?
  public var type: String?
  public var attributes: [ProductAttribute]?
  public var seoTitle: String?
  public var seoDescription: String?
  public var translations: [String: Translation]?
  public var giftCard: Bool?
  public var manufacturer: String?
  public var safety: String?
  public var privateMetadata: [String: String]?
  public var version: Int?

  public init(
    handle: String, title: String? = nil, description: String? = nil, status: ProductStatus? = nil,
    tags: [String]? = nil, images: [ProductImage]? = nil, variants: [PutProduct.Variant]? = nil,
    metadata: [String: String]? = nil, vendor: String? = nil, type: String? = nil,
    attributes: [ProductAttribute]? = nil, seoTitle: String? = nil, seoDescription: String? = nil,
    translations: [String: Translation]? = nil, giftCard: Bool? = nil, manufacturer: String? = nil,
    safety: String? = nil, privateMetadata: [String: String]? = nil, version: Int? = nil
  ) {
    self.handle = handle
    self.title = title
    self.description = description
    self.status = status
    self.tags = tags
    self.images = images
    self.variants = variants
    self.metadata = metadata
    self.vendor = vendor
    self.type = type
    self.attributes = attributes
    self.seoTitle = seoTitle
    self.seoDescription = seoDescription
    self.translations = translations
    self.giftCard = giftCard
    self.manufacturer = manufacturer
    self.safety = safety
    self.privateMetadata = privateMetadata
    self.version = version
  }
}

/// Sets the prices and stock of many variants, all or none.
public struct UpdateVariants: Command {
  /// What changes of one variant.
  public struct Item: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("variant", "A variant's id or SKU."), Field("prices", "By currency. Those that are not named stay."),
      Field("onHand", "Units on the shelf.", .range(0...1_000_000_000)),
      Field(
        "expectedOnHand", "What you saw there before. If that has changed, nothing is done.",
        .range(-1_000_000_000...1_000_000_000)),
      Field("location", "Where the units are; default if absent."),
    ]

    public var variant: VariantReference
    public var prices: [Currency: Money]?
    public var onHand: Int?
    public var expectedOnHand: Int?
    public var location: LocationID?

    public init(
      variant: VariantReference, prices: [Currency: Money]? = nil, onHand: Int? = nil, expectedOnHand: Int? = nil,
      location: LocationID? = nil
    ) {
      self.variant = variant
      self.prices = prices
      self.onHand = onHand
      self.expectedOnHand = expectedOnHand
      self.location = location
    }
  }

  public static let declaration: Declaration<Done> = .init(
    "catalog.updateVariants", "Sets the prices and stock of up to 5,000 variants, all or none.",
    access: .admin(.catalog),
    route: Route(.post, "/v1/admin/variant-updates"))
  public static let fields: [Field] = [Field("items", "The changes.", .count(1...5000))]

  public var items: [Item]

  public init(items: [Item]) {
    self.items = items
  }
}
