import Models
import TextReading

/// Shopify's product CSV, in which a product is the rows that share a handle.
struct ShopifyFormat: SheetFormat {
  /// The older header first, then the newer. The tax class, attributes and options after the third are the shop's own.
  static let headers: [(column: SheetColumn, names: [String])] =
    productHeaders
    + SheetColumn.optionNumbers.flatMap {
      [(.optionName($0), ["Option\($0) Name"]), (.optionValue($0), ["Option\($0) Value"])]
    }
    + variantHeaders

  private static let productHeaders: [(column: SheetColumn, names: [String])] = [
    (.handle, ["Handle", "URL handle"]),
    (.title, ["Title"]),
    (.description, ["Body (HTML)", "Description"]),
    (.tags, ["Tags"]),
    (.published, ["Published", "Published on online store"]),
  ]
  private static let variantHeaders: [(column: SheetColumn, names: [String])] = [
    (.sku, ["Variant SKU", "SKU"]),
    (.weight, ["Variant Grams", "Weight value (grams)"]),
    (.tracker, ["Variant Inventory Tracker", "Inventory tracker"]),
    (.quantity, ["Variant Inventory Qty", "Inventory quantity"]),
    (.policy, ["Variant Inventory Policy", "Continue selling when out of stock"]),
    (.price, ["Variant Price", "Price"]),
    (.compareAtPrice, ["Variant Compare At Price", "Compare-at price"]),
    (.requiresShipping, ["Variant Requires Shipping", "Requires shipping"]),
    (.taxable, ["Variant Taxable", "Charge tax"]),
    (.imageURL, ["Image Src", "Product image URL"]),
    (.imagePosition, ["Image Position"]),
    (.imageAlt, ["Image Alt Text"]),
    (.variantImage, ["Variant Image", "Variant image URL"]),
    (.status, ["Status"]),
    (.taxClass, ["Variant Tax Class"]),
    (.vendor, ["Vendor"]),
    (.type, ["Type"]),
    (.barcode, ["Variant Barcode", "Barcode", "Barcodes", "Variant Barcodes"]),
    (.seoTitle, ["SEO Title"]),
    (.seoDescription, ["SEO Description"]),
    (.attributes, ["Attributes"]),
    (.giftCard, ["Gift Card"]),
    (.collections, ["Collection", "Collections"]),
    (.category, ["Product Category"]),
  ]

  /// The handle that was made for the row before, which the rows of its other variants leave out with its title.
  private var lastMade: String?

  init() {}

  static func recognizes(_ columns: Set<SheetColumn>) -> Bool { columns.count > 1 && columns.contains(.handle) }

  /// Shopify asks only for a title, and makes the handle.
  static func recognizesWithoutHandle(_ columns: Set<SheetColumn>) -> Bool { columns.isSuperset(of: [.title, .price]) }

  mutating func group(of row: ProductRow, in context: inout ReadingContext) throws(Finding) -> String? {
    let continues: Bool = row.has(.optionValue(1)) || row.has(.imageURL) && !row.has(.price)
    lastMade = try row.has(.handle) ? nil : Self.madeHandle(of: row) ?? (continues ? lastMade : nil)
    guard let handle = try row.code(.handle) ?? lastMade else {
      guard row.header.has(.handle) else { throw row.finding(.title, say("is empty")) }
      throw row.finding(.handle, "is empty; every row needs its product's handle")
    }
    if let complaint = context.limits.handle.complaint(about: handle) { throw row.finding(.handle, complaint) }
    return handle
  }

  func alias(of row: ProductRow) -> String? { nil }

  func product(from rows: [ProductRow], in context: inout ReadingContext) throws(Finding) -> ImportedProduct? {
    guard let first = rows.first, let handle = try first.has(.handle) ? first.code(.handle) : Self.madeHandle(of: first)
    else { return nil }
    var reader = ShopifyProductReader(rows: rows, header: first.header, context: context)
    defer { context = reader.context }
    return try reader.product(handle: handle)
  }

  private static func madeHandle(of row: ProductRow) throws(Finding) -> String? {
    try row.text(.title).flatMap {
      String(String.UnicodeScalarView($0.unicodeScalars.prefix(200))).asHandle.unlessBlank
    }
  }
}
