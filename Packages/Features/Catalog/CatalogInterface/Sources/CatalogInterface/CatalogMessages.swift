import Models

extension Contract {
  /// Catalog's messages.
  public static let catalog: Contract = Contract(
    feature: "Catalog",
    requests: [
      ListProducts.self, ListTags.self, GetProduct.self, PutProduct.self, ListAllProducts.self, GetAnyProduct.self,
      ArchiveProduct.self, ImportCatalog.self, GetImport.self, ContinueImport.self, ExportCatalog.self,
      LocateVariant.self, UploadPicture.self, GetPicture.self, GetPicturePart.self, ResizePicture.self,
      KeepPictures.self,
      SetPrices.self, SetTaxClass.self, UpdateProduct.self, UpdateVariants.self, RenameProduct.self,
      ListRelatedProducts.self,
      GetVariantTitles.self, ListProductAddresses.self,
      ListCollections.self, GetCollection.self, PutCollection.self, ListAllCollections.self, GetAnyCollection.self,
      RenameCollection.self, DeleteCollection.self, FillCollection.self, LookUpProducts.self, ExportImportWarnings.self,
      IsCatalogImporting.self, CopyPictures.self, GetPictureCopy.self,
    ], events: [ProductsUpdated.self, AddressMoved.self, AddressRemoved.self, PicturesExpiring.self])
}

extension Field {
  static let handle: Field = Field(
    "handle", "The product's name in addresses, such as linen-shirt.", .length(1...255))
  static let market: Field = Field("market", "The market to price it for; default if absent.")
  fileprivate static let query: Field = Field(
    "query", "Only those whose texts, SKUs or barcodes have words that start with each of these.")
  fileprivate static let tag: Field = Field("tag", "Only those with this tag, whatever the case.", .length(1...255))
}

/// Browses the shop.
public struct ListProducts: Query {
  public static let declaration: Declaration<Page<Product>> = .init(
    "catalog.listProducts", "Lists the products that are for sale.", access: .anyone, route: Route(.get, "/v1/products")
  )
  public static let fields: [Field] = [
    .query, .tag, .market,
    Field("minPrice", "Only those whose cheapest variant costs this or more today."),
    Field("maxPrice", "Only those whose cheapest variant costs this or less today."),
    Field("inStock", "Only those that can be bought now, or if false, only those that are sold out."),
    Field("sort", "Their order; relevance if there is a query, else the collection's own, else title."), .cursor,
    .limit,
    Field("collection", "Only those in the collection with this handle.", .length(1...255)),
    Field("tags", "Only those with all of these tags.", .length(1...255), .count(0...20)),
    Field("vendors", "Only those from any of these vendors.", .length(1...255), .count(0...50)),
    Field("types", "Only those of any of these types.", .length(1...255), .count(0...50)),
    Field(
      "options", "Such as Size:M. Only those with any of the values of each name.", .length(3...511), .count(0...50)),
    Field("facets", "Whether to count the whole list, and the ways to narrow it."),
    .language,
  ]

  public var query: String?
  public var tag: String?
  public var market: MarketID?
  public var minPrice: Money?
  public var maxPrice: Money?
  public var inStock: Bool?
  public var sort: ProductSort?
  public var cursor: String?
  public var limit: Int?
  public var collection: String?
  public var tags: [String]?
  public var vendors: [String]?
  public var types: [String]?
  public var options: [String]?
  public var facets: Bool?
  public var language: String?

  public init(
    query: String? = nil, tag: String? = nil, market: MarketID? = nil, minPrice: Money? = nil, maxPrice: Money? = nil,
    inStock: Bool? = nil, sort: ProductSort? = nil, cursor: String? = nil, limit: Int? = nil, collection: String? = nil,
    tags: [String]? = nil, vendors: [String]? = nil, types: [String]? = nil, options: [String]? = nil,
    facets: Bool? = nil, language: String? = nil
  ) {
    self.query = query
    self.tag = tag
    self.market = market
    self.minPrice = minPrice
    self.maxPrice = maxPrice
    self.inStock = inStock
    self.sort = sort
    self.cursor = cursor
    self.limit = limit
    self.collection = collection
    self.tags = tags
    self.vendors = vendors
    self.types = types
    self.options = options
    self.facets = facets
    self.language = language
  }
}

/// Lists the tags to browse by.
public struct ListTags: Query {
  public static let declaration: Declaration<Page<TagCount>> = .init(
    "catalog.listTags", "Lists the tags of the products that are for sale, the most used first.", access: .anyone,
    route: Route(.get, "/v1/tags"))
  public static let fields: [Field] = [
    Field("market", "The market whose products count; default if absent."), .cursor, .limit,
  ]

  public var market: MarketID?
  public var cursor: String?
  public var limit: Int?

  public init(market: MarketID? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.market = market
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads a product that is for sale.
public struct GetProduct: Query {
  public static let declaration: Declaration<Product> = .init(
    "catalog.getProduct", "Shows a product that is for sale.", access: .anyone,
    route: Route(.get, "/v1/products/{handle}"))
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

/// Lists products for an admin.
public struct ListAllProducts: Query {
  /// The order of the list.
  public struct Sort: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let handle: Self = "handle"
    public static let title: Self = "title"
    public static let titleDescending: Self = "titleDescending"
    public static let newest: Self = "newest"
    public static let oldest: Self = "oldest"
    public static let known: [Self] = [handle, title, titleDescending, newest, oldest]
  }

  public static let declaration: Declaration<Page<AdminProduct>> = .init(
    "catalog.listAllProducts", "Lists products of every status, as they were put.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/products"))
  public static let fields: [Field] = [
    .query, .tag, Field("status", "Only those with this status."), .cursor, .limit,
    Field("sort", "By handle if absent."), .updatedSince, .privateKey, .privateValue,
  ]

  public var query: String?
  public var tag: String?
  public var status: ProductStatus?
  public var cursor: String?
  public var limit: Int?
  public var sort: Sort?
  public var updatedSince: Timestamp?
  public var privateKey: String?
  public var privateValue: String?

  public init(
    query: String? = nil, tag: String? = nil, status: ProductStatus? = nil, cursor: String? = nil, limit: Int? = nil,
    sort: Sort? = nil, updatedSince: Timestamp? = nil, privateKey: String? = nil, privateValue: String? = nil
  ) {
    self.query = query
    self.tag = tag
    self.status = status
    self.cursor = cursor
    self.limit = limit
    self.sort = sort
    self.updatedSince = updatedSince
    self.privateKey = privateKey
    self.privateValue = privateValue
  }
}

/// Reads a product for an admin.
public struct GetAnyProduct: Query {
  public static let declaration: Declaration<AdminProduct> = .init(
    "catalog.getAnyProduct", "Shows a product of any status, as it was put.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/products/{handle}"))
  public static let fields: [Field] = [.handle]

  public var handle: String

  public init(handle: String) {
    self.handle = handle
  }
}

/// Takes a product off sale. Nothing is deleted, since carts and orders name its variants.
public struct ArchiveProduct: Command {
  public static let declaration: Declaration<AdminProduct> = .init(
    "catalog.archiveProduct", "Takes a product off sale. Putting it again brings it back.", access: .admin(.catalog),
    route: Route(.delete, "/v1/admin/products/{handle}"))
  public static let fields: [Field] = [.handle]

  public var handle: String

  public init(handle: String) {
    self.handle = handle
  }
}

extension Page<AdminProduct> {
  /// Each variant's id, with what a person would know it by.
  public var variantChoices: [(value: String, label: String)] {
    items.flatMap { product in
      product.variants.map {
        ($0.id.rawValue, $0.options.label(after: product.title) + ($0.sku.map { " (\($0))" } ?? ""))
      }
    }
  }
}
