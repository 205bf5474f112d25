import Models

/// Creates a product, or replaces all that it has.
public struct PutProduct: Command {
  public static let declaration: Declaration<AdminProduct> = .init(
    "catalog.putProduct", "Creates or replaces a product, and archives the variants that are left out.",
    access: .admin(.catalog),
    route: Route(.put, "/v1/admin/products/{handle}", readOnly: ["id", "createdAt", "updatedAt", "version"]))
  public static let fields: [Field] = [
    Field("handle", "The product's name in addresses, such as linen-shirt.", .length(1...255), .format(.handle)),
    Field("title", "What shoppers call it.", .length(1...255)),
    Field("description", "Text or HTML.", .multiline(200_000)),
    Field("status", "Whether it is for sale; active if absent."),
    Field("tags", "Words to find it by.", .length(1...255)),
    Field("images", "Its pictures, the main one first."),
    Field(
      "variants", "What can be bought. Each is matched to an existing one by id, then SKU, then options.",
      .count(1...maximumVariants)),
    Field("metadata", "Your own keys and values. Anyone can read them.", .count(0...50), .multiline(500)),
    Field("expectedVersion", "The product's version, as you last read it. If it has changed, nothing is done."),
    Field("vendor", "Its brand or maker. This and the fields below are kept if absent, and removed if empty."),
    Field("type", "What kind of thing it is, such as Shirts."),
    Field("attributes", "Facts that hold for all of its variants.", .count(0...50)),
    .seoTitle,
    .seoDescription,
    .translations,
    Field("manufacturer", "Its maker's name and addresses, and who answers for it in the EU.", .multiline(2000)),
    Field("privateMetadata", "Your own keys and values, which shoppers never see.", .count(0...50), .multiline(500)),
    Field("safety", "Its warnings and safety information.", .multiline(5000)),
    Field("giftCard", "Whether it is a gift card, which is mailed and bears no tax or promotion; as it was if absent."),
  ]
  /// The most variants that one product can have.
  public static let maximumVariants: Int = 2048

  /// One thing that can be bought.
  public struct Variant: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("id", "The existing variant that this is."),
      Field("sku", "Your own name for it. It may be blank or repeated."),
      Field("options", "How it differs from the product's other variants.", .count(0...10)),
      Field("prices", "Its base price in each currency that it is sold in."),
      Field("compareAtPrices", "The former price to show beside it, by currency."),
      Field("weightGrams", "Its weight for shipping; 0 if absent.", .range(0...1_000_000_000)),
      Field("taxClass", "Which tax rates apply; standard if absent.", .length(1...64)),
      Field("requiresShipping", "Whether it has to be sent; true if absent."),
      Field("barcode", "Its GTIN, ISBN or other barcode. Kept if absent, and removed if empty."),
      Field(
        "content", "How much it holds, such as 250 g, for its unit price. Kept if absent, and removed if empty.",
        .length(0...32), .format(Measure.format)),
      Field(
        "imageUrl", "The one of the images that shows it. Kept if absent, and removed if empty.", .length(0...2048)),
    ]

    public var id: VariantID?
    public var sku: String?
    public var options: [VariantOption]?
    public var prices: [Currency: Money]
    public var compareAtPrices: [Currency: Money]?
    public var weightGrams: Int?
    public var taxClass: String?
    public var requiresShipping: Bool?
    public var barcode: String?
    public var content: String?
    public var imageUrl: String?

    public init(
      id: VariantID? = nil, sku: String? = nil, options: [VariantOption]? = nil, prices: [Currency: Money],
      compareAtPrices: [Currency: Money]? = nil, weightGrams: Int? = nil, taxClass: String? = nil,
      requiresShipping: Bool? = nil, barcode: String? = nil, imageUrl: String? = nil, content: String? = nil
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

  public var handle: String
  public var title: String
  public var description: String?
  public var status: ProductStatus?
  public var tags: [String]?
  public var images: [ProductImage]?
  public var variants: [Variant]
  public var metadata: [String: String]?
  public var vendor: String?
  public var type: String?
  public var attributes: [ProductAttribute]?
  public var seoTitle: String?
  public var seoDescription: String?
  public var manufacturer: String?
  public var safety: String?
  public var privateMetadata: [String: String]?
  public var expectedVersion: Int?
  public var translations: [String: Translation]?
  public var giftCard: Bool?

  public init(
    handle: String, title: String, description: String? = nil, status: ProductStatus? = nil, tags: [String]? = nil,
    images: [ProductImage]? = nil, variants: [Variant], metadata: [String: String]? = nil, vendor: String? = nil,
    type: String? = nil, attributes: [ProductAttribute]? = nil, seoTitle: String? = nil, seoDescription: String? = nil,
    translations: [String: Translation]? = nil, giftCard: Bool? = nil, manufacturer: String? = nil,
    safety: String? = nil, privateMetadata: [String: String]? = nil, expectedVersion: Int? = nil
  ) {
    self.privateMetadata = privateMetadata
    self.expectedVersion = expectedVersion
    self.manufacturer = manufacturer
    self.safety = safety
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
  }
}
