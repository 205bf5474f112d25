import CatalogInterface
import InventoryInterface
import Models
import TextReading

/// Writes products as Shopify's product CSV, with the older header.
struct ShopifyWriter {
  private typealias Cells = [SheetColumn: CSVWriter.Cell]

  /// As many as Shopify itself has.
  static let usualOptionCount: Int = 3

  private let currency: Currency
  private let columns: [SheetColumn]
  private(set) var csv: CSVWriter

  init(currency: Currency, optionCount: Int, startsFile: Bool) {
    let headers = ShopifyFormat.headers.filter {
      switch $0.column {
      case .optionName(let number), .optionValue(let number): number <= optionCount
      case .category: false
      default: true
      }
    }
    self.currency = currency
    columns = headers.map(\.column)
    csv = CSVWriter(header: startsFile ? headers.map { $0.names[0] } : nil)
  }

  mutating func add(_ product: ProductRecord, stock: [VariantID: StockLevel], collections: [String]) {
    let variants = product.liveVariants
    let usualNames = variants.first?.options.map(\.name)
    for index in 0..<max(1, variants.count, product.images.count) {
      var cells: Cells = index == 0 ? Self.cells(of: product) : [:]
      cells[.handle] = .code(product.handle)
      if index == 0 { cells[.collections] = Self.list(collections) }
      if index < variants.count {
        let variant = variants[index]
        fill(&cells, with: variant, namingOptions: index == 0 || variant.options.map(\.name) != usualNames)
        Self.fill(&cells, with: stock[variant.id])
      }
      if index < product.images.count {
        cells[.imageURL] = .text(product.images[index].url)
        cells[.imagePosition] = .number(index + 1)
        cells[.imageAlt] = product.images[index].alt.map(CSVWriter.Cell.text)
      }
      csv.add(columns.map { cells[$0] ?? .empty })
    }
  }

  private static func cells(of product: ProductRecord) -> Cells {

    let details: ProductRecord.Details = product.details
    let attributes: [String] = (details.attributes ?? []).map { "\($0.name): \($0.value.replacing("\n", with: "\n "))" }
    return [
      .title: .text(product.title), .description: .text(product.description),
      .tags: list(product.tags),
      .published: flag(product.status == .active), .status: .text(product.status.rawValue),
      .vendor: .text(details.vendor ?? ""), .type: .text(details.type ?? ""), .seoTitle: .text(details.seoTitle ?? ""),
      .seoDescription: .text(details.seoDescription ?? ""), .attributes: .text(attributes.joined(separator: "\n")),
      .giftCard: flag(details.isGiftCard == true),
    ]
  }

  private func fill(_ cells: inout Cells, with variant: VariantRecord, namingOptions: Bool) {
    let options = variant.options.isEmpty ? [VariantOption(name: "Title", value: "Default Title")] : variant.options
    for (number, option) in zip(SheetColumn.optionNumbers, options) {
      if namingOptions { cells[.optionName(number)] = .text(option.name) }
      cells[.optionValue(number)] = .text(option.value)
    }
    cells[.sku] = variant.sku.map(CSVWriter.Cell.code)
    cells[.barcode] = variant.barcode.map(CSVWriter.Cell.code)
    cells[.variantImage] = variant.imageURL.map(CSVWriter.Cell.text)
    cells[.weight] = .number(variant.weightGrams)
    cells[.price] = variant.prices[currency].map { .amount($0, in: currency) }
    cells[.compareAtPrice] = variant.compareAtPrices[currency].map { .amount($0, in: currency) }
    cells[.requiresShipping] = Self.flag(variant.requiresShipping)
    cells[.taxable] = Self.flag(!variant.isExempt)
    cells[.taxClass] = .text(variant.taxClass)
  }

  private static func fill(_ cells: inout Cells, with stock: StockLevel?) {
    cells[.policy] = .text(stock?.allowBackorder == true ? "continue" : "deny")
    guard let stock, stock.tracked else { return }
    cells[.tracker] = .text("shopify")
    cells[.quantity] = .number(stock.onHand)
  }

  private static func list(_ items: [String]) -> CSVWriter.Cell {
    // The space keeps an item's own last backslash from escaping the comma after it.
    .text(
      items.map { $0.unicodeScalars.map { $0 == "," ? "\\," : String($0) }.joined() }
        .map { $0.utf8.last == UInt8(ascii: "\\") ? $0 + " " : $0 }.joined(separator: ", "))
  }

  private static func flag(_ isSet: Bool) -> CSVWriter.Cell { .text(isSet ? "TRUE" : "FALSE") }
}
