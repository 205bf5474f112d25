import TextReading

/// The columns that the shop reads, whatever a format calls them.
enum SheetColumn: Hashable {
  case title, description, tags, published, sku, price, weight, taxable, taxClass, quantity, policy, imageURL
  case vendor, type, barcode, seoTitle, seoDescription, giftCard
  /// From 1.
  case optionName(Int)
  case optionValue(Int)
  // Only Shopify has these.
  case handle, status, compareAtPrice, requiresShipping, tracker, imagePosition, imageAlt, variantImage, attributes
  case collections, category
  // Only WooCommerce has these.
  case id, kind, parent, shortDescription, salePrice, saleStart, saleEnd, inStock, categories, visibility

  /// As many as a variant can have.
  static let optionNumbers: ClosedRange<Int> = 1...10
}

typealias ProductRow = SheetRow<SheetColumn>

/// A kind of product CSV.
protocol SheetFormat {
  /// Each column's headers, the usual one first.
  static var headers: [(column: SheetColumn, names: [String])] { get }

  /// Whether a row with these columns is this format's header.
  static func recognizes(_ columns: Set<SheetColumn>) -> Bool

  /// The name that all the rows of one product share, or `nil` for a row that is left out.
  mutating func group(of row: ProductRow, in context: inout ReadingContext) throws(Finding) -> String?

  /// Another name for the group of a row, by which other rows may know it.
  func alias(of row: ProductRow) -> String?

  /// The product of one group, or `nil` if it is left out.
  mutating func product(from rows: [ProductRow], in context: inout ReadingContext) throws(Finding) -> ImportedProduct?

  init()
}

extension SheetFormat {
  /// A plug-in's column may be called what another language calls one of ours, as `Tag` beside `Tags`. Only the same
  /// name twice is left for the header to refuse.
  static func withoutRivals(_ columns: [SheetColumn?], named names: [String]) -> [SheetColumn?] {
    guard self == WooCommerceFormat.self else { return columns }
    var first: [SheetColumn: String] = [:]
    return zip(columns, names).map { column, name in
      guard let column, column != .weight else { return column }
      first[column] = first[column] ?? CSVReader.key(ofHeader: name)
      return first[column] == CSVReader.key(ofHeader: name) ? column : nil
    }
  }
}
