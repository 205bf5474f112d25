import Models

/// The shop's front page. With a search or a filter, or if nothing fills its slot, it lists products.
public struct ProductsScreen: Screen {
  public static let path: String = "/"
  /// In place of the list.
  public static let home: Slot<Self, Void> = Slot("home")
  /// Catalog fills this one, for whoever wants products drawn as a list draws them.
  public static let showcase: Slot<Self, Showcase> = Slot("showcase")

  public var query: String?
  public var tag: String?
  /// As typed, such as `19.99`.
  public var minPrice: String?
  public var maxPrice: String?
  public var inStock: Bool?
  public var sort: ProductSort?
  public var cursor: String?

  public init(
    query: String? = nil, tag: String? = nil, minPrice: String? = nil, maxPrice: String? = nil, inStock: Bool? = nil,
    sort: ProductSort? = nil, cursor: String? = nil
  ) {
    self.query = query
    self.tag = tag
    self.minPrice = minPrice
    self.maxPrice = maxPrice
    self.inStock = inStock
    self.sort = sort
    self.cursor = cursor
  }
}

/// A row of products or collections.
public struct Showcase: Sendable {
  public var heading: String?
  /// The first `count` of this collection's products.
  public var collection: String?
  public var count: Int = 4
  public var products: [String] = []
  public var collections: [String] = []

  public init(heading: String? = nil) { self.heading = heading }
}

/// A collection's products, with filters.
public struct CollectionScreen: Screen {
  public static let path: String = "/collections/{handle}"
  /// The handle under which all products are listed.
  public static let everything: String = "all"

  public var handle: String
  public var query: String?
  public var tags: [String]?
  public var vendors: [String]?
  public var types: [String]?
  public var options: [String]?
  /// As typed, such as `19.99`.
  public var minPrice: String?
  public var maxPrice: String?
  public var inStock: Bool?
  public var sort: ProductSort?
  public var cursor: String?

  public init(handle: String = everything) { self.handle = handle }
}

/// All collections.
public struct CollectionsScreen: Screen {
  public static let path: String = "/collections"

  public var cursor: String?

  public init(cursor: String? = nil) { self.cursor = cursor }
}

/// What the header's search finds.
public struct SearchScreen: Screen {
  public static let path: String = "/search"

  public var q: String?

  public init(q: String? = nil) { self.q = q }
}

/// One product, with a variant picked.
public struct ProductScreen: Screen {
  public static let path: String = "/products/{handle}"
  /// Under the product, at the page's whole width.
  public static let below: Slot<Self, Product> = Slot("below")

  public var handle: String
  public var variant: VariantID?
  /// The one that a feed's price was for.
  public var market: MarketID?

  public init(handle: String, variant: VariantID? = nil, market: MarketID? = nil) {
    self.handle = handle
    self.variant = variant
    self.market = market
  }
}

/// Leads to the page of a variant's product.
public struct VariantScreen: Screen {
  public static let path: String = "/variants/{variant}"

  public var variant: VariantID

  public init(variant: VariantID) {
    self.variant = variant
  }
}

/// A small picture of a variant, or else of its product, or a blank one.
public struct VariantPictureScreen: Screen {
  public static let path: String = "/variants/{variant}/picture"

  public var variant: VariantID

  public init(variant: VariantID) {
    self.variant = variant
  }
}

/// The admin's list of products.
public struct AdminProductsScreen: Screen {
  public static let path: String = "/admin/products"

  public var query: String?
  public var status: ProductStatus?
  public var cursor: String?
  public var sort: ListAllProducts.Sort?

  public init(
    query: String? = nil, status: ProductStatus? = nil, cursor: String? = nil, sort: ListAllProducts.Sort? = nil
  ) {
    self.query = query
    self.status = status
    self.cursor = cursor
    self.sort = sort
  }
}

/// The admin's editor for one product and its stock.
public struct AdminProductScreen: Screen {
  public static let path: String = "/admin/products/{handle}"
  /// Beside the editor. The product has only the variants that are on the page.
  public static let aside: Slot<Self, AdminProduct> = Slot("aside")

  public var handle: String
  /// How many variants to skip, where there are too many for one page.
  public var skip: Int?

  public init(handle: String, skip: Int? = nil) {
    self.handle = handle
    self.skip = skip
  }
}

/// An uploaded picture.
public struct PictureScreen: Screen {
  public static let path: String = "/pictures/{id}"

  public var id: PictureID
  /// The least that will do.
  public var width: Int?

  public init(id: PictureID, width: Int? = nil) {
    self.id = id
    self.width = width
  }
}

/// The admin's form for a new product.
public struct AdminNewProductScreen: Screen {
  public static let path: String = "/admin/new-product"

  public init() {}
}

/// The admin's form for importing a CSV file.
public struct AdminImportScreen: Screen {
  public static let path: String = "/admin/imports"

  public init() {}
}

/// An import's progress and report.
public struct AdminImportReportScreen: Screen {
  public static let path: String = "/admin/imports/{importId}"

  public var importId: ImportID

  public init(importId: ImportID) {
    self.importId = importId
  }
}
