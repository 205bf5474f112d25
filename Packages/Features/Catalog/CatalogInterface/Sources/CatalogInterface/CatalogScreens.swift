import Models

/// The shop's front page: products, with search and filters.
public struct ProductsScreen: Screen {
  public static let path: String = "/"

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

/// One product, with a variant picked.
public struct ProductScreen: Screen {
  public static let path: String = "/products/{handle}"
  /// Under the product, at the page's whole width.
  public static let below: Slot<Self, Product> = Slot("below")

  public var handle: String
  public var variant: VariantID?

  public init(handle: String, variant: VariantID? = nil) {
    self.handle = handle
    self.variant = variant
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

/// The main picture of a variant's product, or a blank one.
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

  public init(query: String? = nil, status: ProductStatus? = nil, cursor: String? = nil) {
    self.query = query
    self.status = status
    self.cursor = cursor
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

  public init(id: PictureID) {
    self.id = id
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
