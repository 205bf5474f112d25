import Models

// Screens that no other feature links to.

/// Shopify's address for a product inside a collection.
struct CollectionProductScreen: Screen {
  static let path: String = "/collections/{collection}/products/{handle}"

  var collection: String
  var handle: String
}

/// The products for Google Merchant Center.
struct GoogleFeedScreen: Screen {
  static let path: String = "/feeds/google.xml"

  var market: MarketID?
}

struct AdminCollectionsScreen: Screen {
  static let path: String = "/admin/collections"

  var cursor: String?
}

struct AdminCollectionScreen: Screen {
  static let path: String = "/admin/collections/{handle}"

  var handle: String
  /// A search for products to add.
  var query: String?
  /// How many of its products to skip, where there are too many for one page.
  var skip: Int?
}

struct AdminPricesScreen: Screen {
  static let path: String = "/admin/prices"

  var query: String?
  var cursor: String?
}

/// The catalog as Shopify's CSV.
struct ProductsFileScreen: Screen {
  static let path: String = "/admin/products.csv"

  var currency: Currency?
}
