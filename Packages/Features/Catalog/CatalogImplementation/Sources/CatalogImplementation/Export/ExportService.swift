import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// Exports the catalog in pieces, each of them whole products from one short transaction.
struct ExportService {
  /// Where a piece starts, and what the first piece's header promised.
  private struct Cursor: LosslessStringConvertible {
    let optionCount: Int
    let handle: String

    var description: String { "\(optionCount):\(handle)" }

    init(optionCount: Int, handle: String) { (self.optionCount, self.handle) = (optionCount, handle) }

    init?(_ text: String) {
      let parts = text.unicodeScalars.split(separator: ":", maxSplits: 1).map(String.init)
      guard parts.count == 2, let count = Int(parts[0]), SheetColumn.optionNumbers.contains(count) else { return nil }
      self.init(optionCount: count, handle: parts[1])
    }
  }

  /// A piece ends with the product that takes it to this many bytes.
  private static let pieceSize: Int = 128 << 10
  private static let fetchSize: Int = 25

  let publicURL: String

  func export(_ request: ExportCatalog, in transaction: any Transaction) throws -> CSVPage {
    let cursor = try Paging<Cursor>(cursor: request.cursor, limit: nil).after
    let optionCount = try cursor?.optionCount ?? optionCount(in: transaction.database)
    var writer = ShopifyWriter(
      currency: try request.currency ?? transaction.currency(of: nil), optionCount: optionCount,
      startsFile: cursor == nil)
    var last = cursor?.handle ?? ""
    while case let products = try products(after: last, in: transaction), !products.isEmpty {
      let levels = try transaction.send(GetStockLevels(variants: products.flatMap(\.liveVariants).map(\.id)))
      let stock = Dictionary(levels.map { ($0.variantId, $0) }) { first, _ in first }
      let collections: [ProductID: [String]] = try CollectionTable(transaction.database).handPickedTitles(
        of: products.map(\.id))
      for var product in products {
        guard writer.csv.size < Self.pieceSize else {
          return CSVPage(csv: writer.csv.text, nextCursor: Cursor(optionCount: optionCount, handle: last).description)
        }
        guard product.liveVariants.allSatisfy({ $0.options.count <= optionCount }) else {
          throw Problem(
            .invalid, field: "cursor", "is from before \(product.handle.quoted) gained options; export again")
        }
        product.replacePictures { $0.hasPrefix("/") && !$0.hasPrefix("//") ? publicURL + $0 : nil }
        writer.add(product, stock: stock, collections: collections[product.id] ?? [])
        last = product.handle
      }
    }
    return CSVPage(csv: writer.csv.text)
  }

  private func products(after handle: String, in transaction: any Transaction) throws -> [ProductRecord] {
    try ProductTable(transaction).products(matching: ProductFilter(), after: handle, limit: Self.fetchSize)
  }

  /// Shopify's three, unless some variant has more. Inside a JSON string a quote is escaped, so only keys match.
  private func optionCount(in database: any SQLConnection) throws -> Int {
    let pattern = String(repeating: "%\"name\":", count: ShopifyWriter.usualOptionCount + 1) + "%"
    let wide = try database.row(
      "SELECT id FROM catalog_variants WHERE archived = 0 AND options LIKE \(pattern) LIMIT 1")
    return wide == nil ? ShopifyWriter.usualOptionCount : SheetColumn.optionNumbers.upperBound
  }
}
