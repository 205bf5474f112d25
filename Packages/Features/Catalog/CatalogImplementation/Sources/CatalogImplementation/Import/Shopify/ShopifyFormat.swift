import Models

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
  ]

  static func recognizes(_ columns: Set<SheetColumn>) -> Bool { columns.count > 1 && columns.contains(.handle) }

  func group(of row: SheetRow, in context: inout ReadingContext) throws(Finding) -> String? {
    guard let handle = try row.code(.handle) else {
      throw row.finding(.handle, "is empty; every row needs its product's handle")
    }
    if let complaint = context.limits.handle.complaint(about: handle) { throw row.finding(.handle, complaint) }
    return handle
  }

  func alias(of row: SheetRow) -> String? { nil }

  func product(from rows: [SheetRow], in context: inout ReadingContext) throws(Finding) -> ImportedProduct? {
    guard let first = rows.first, let handle = try first.code(.handle) else { return nil }
    var reader = ShopifyProductReader(rows: rows, header: first.header, context: context)
    defer { context = reader.context }
    return try reader.product(handle: handle)
  }
}
