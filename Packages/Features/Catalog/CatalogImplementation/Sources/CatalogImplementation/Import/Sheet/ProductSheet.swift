import CatalogInterface
import Models
import TextReading

/// Reads a product CSV a batch of products at a time.
///
/// A first pass notes where each product's rows are, since a sorted sheet scatters them, and how numbers are written.
struct ProductSheet {
  // A batch ends with the product that takes it to either size, which keeps its transaction short.
  private static let batchRows: Int = 500
  private static let batchBytes: Int = 512 << 10

  let match: ColumnMatch?
  private let skipsBadRows: Bool
  private var sheet: Sheet<SheetColumn>
  private var format: any SheetFormat
  private var context: ReadingContext
  private var products: ArraySlice<[CSVReader.Position]> = []

  var notes: ImportNotes {
    _read { yield context.notes }
    _modify { yield &context.notes }
  }

  /// - Throws: If it is no such file, or its rows cannot be told apart.
  init(_ request: ImportCatalog, currency: Currency, matches: [ColumnMatch]) throws {
    if request.columns == nil, case let kind = SheetKind(ofFile: request.file.bytes), kind != .products {
      throw CatalogError(file: "holds \(kind), not products; send it with shop import, or import.upload")
    }
    context = ReadingContext(limits: try ProductLimits(), currency: currency)
    skipsBadRows = request.skipBadRows == true
    do {
      let header: ProductHeader = try ProductHeader(
        in: context.notes.text(of: request.file.bytes), columns: request.columns, known: matches)
      (sheet, format, match) = (header.sheet, header.format.init(), header.match)
      (context.match, context.optionCount) = (match, sheet.header.optionCount)
      try groupRows()
    } catch let finding as Finding {
      throw CatalogError.unreadableFile([finding.fieldError])
    }
    guard notes.errors.count == 0 || skipsBadRows && !products.isEmpty else {
      throw CatalogError.unreadableFile(notes.refusal)
    }
    guard !products.isEmpty else {
      let reasons: [Problem.FieldError] = notes.warnings.all.filter { $0.note.kind == .leftOut }.prefix(3).map(
        \.fieldError)
      throw CatalogError.unreadableFile(
        [.init(field: "file", detail: say("has a header and no products that the shop can sell"))] + reasons)
    }
  }

  /// The next products, or `nil` after the last. Those with errors are in `notes` instead.
  mutating func nextBatch() -> [ImportedProduct]? {
    guard !products.isEmpty else { return nil }
    var batch: [ImportedProduct] = []
    var (rowCount, byteCount) = (0, 0)
    while rowCount < Self.batchRows, byteCount < Self.batchBytes, let positions = products.popFirst() {
      let (rows, bytes): ([ProductRow], Int) = sheet.rows(at: positions)
      let errorCount = notes.errors.count
      do {
        // A variant with an error is not in its product, which may then come in without it.
        if let product = try format.product(from: rows, in: &context),
          notes.errors.count == errorCount || skipsBadRows && !product.variants.isEmpty
        {
          batch.append(product)
        }
      } catch {
        notes.errors.add(error)
      }
      (rowCount, byteCount) = (rowCount + rows.count, byteCount + bytes)
    }
    return batch
  }

  private mutating func groupRows() throws(Finding) {
    var (groups, format): (RowGroups, any SheetFormat) = (RowGroups(), format)
    try sheet.scan(&context, notes: \.notes) { (row, position, context) throws(Finding) in
      context.observe(row)
      if let name = try format.group(of: row, in: &context) {
        groups.add(position, to: name, alias: format.alias(of: row))
      }
    }
    products = groups.joined()[...]
    // Room for every variant and every image on a row of its own.
    let limit = PutProduct.maximumVariants + context.limits.imageCount.upperBound
    for rows in products where rows.count > limit {
      notes.errors.add(
        Finding(
          row: rows[limit].row, detail: say("is more than one product can have: \(PutProduct.maximumVariants) variants")
        ))
    }
    products.removeAll { $0.count > limit }
  }

}
