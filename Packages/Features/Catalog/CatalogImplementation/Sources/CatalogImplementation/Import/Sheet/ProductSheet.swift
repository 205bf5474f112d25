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

  private let header: SheetHeader
  private var format: any SheetFormat
  private var context: ReadingContext
  private var reader: CSVReader
  private var products: ArraySlice<[CSVReader.Position]> = []

  var notes: ImportNotes {
    get { context.notes }
    set { context.notes = newValue }
  }

  /// - Throws: If it is no such file, or its rows cannot be told apart.
  init(_ bytes: [UInt8], currency: Currency) throws {
    if CSVReader.isWorkbook(bytes) {
      throw CatalogError(file: say("is a workbook or an archive; save the sheet as CSV UTF-8"))
    }
    let encoding = TextEncoding(of: bytes)
    (header, reader) = try SheetHeader.find(in: encoding.decode(bytes))
    format = header.format.init()
    context = ReadingContext(limits: try ProductLimits(), currency: currency)
    if encoding == .windows1252 {
      notes.warnings.add(
        Finding(
          row: 1,
          detail: say("starts a file that was read as Windows-1252; if letters look wrong, save it as CSV UTF-8")))
    }
    do {
      try groupRows()
    } catch {
      notes.errors.add(Finding(row: error.row, column: header.name(ofCell: error.cell), detail: error.detail))
    }
    guard notes.errors.count == 0 else { throw CatalogError(refusing: notes.errors.first) }
    guard !products.isEmpty else {
      throw CatalogError(file: say("has a header and no products that the shop can sell"))
    }
  }

  /// The next products, or `nil` after the last. Those with errors are in `notes` instead.
  mutating func nextBatch() -> [ImportedProduct]? {
    guard !products.isEmpty else { return nil }
    var batch: [ImportedProduct] = []
    var (rowCount, byteCount) = (0, 0)
    while rowCount < Self.batchRows, byteCount < Self.batchBytes, let positions = products.popFirst() {
      let rows = positions.map { position in
        reader.position = position
        defer { byteCount += reader.position.offset - position.offset }
        // The first pass has read this very record.
        return SheetRow(number: position.row, cells: (try? reader.next()) ?? [], header: header)
      }
      let errorCount = notes.errors.count
      do {
        if let product = try format.product(from: rows, in: &context), notes.errors.count == errorCount {
          batch.append(product)
        }
      } catch {
        notes.errors.add(error)
      }
      rowCount += rows.count
    }
    return batch
  }

  private mutating func groupRows() throws(CSVReader.Failure) {
    var groups = RowGroups()
    var unusedCells = Set(header.names.indices).subtracting(header.indices.values)
    var ignoredCells: [Int] = []
    var (isFirst, rowsAreFull) = (true, true)
    var position = reader.position
    while !notes.errors.isFull, let cells = try reader.next() {
      defer { position = reader.position }
      guard !cells.allSatisfy(\.isBlank), !repeatsHeader(cells) else { continue }
      let row = SheetRow(number: position.row, cells: cells, header: header)
      do throws(Finding) {
        try checkShape(of: row, mayBeCutOff: rowsAreFull && reader.endedMidLine && !isFirst)
        context.observeNotation(in: row)
        if let name = try format.group(of: row, in: &context) {
          groups.add(position, to: name, alias: format.alias(of: row))
        }
      } catch {
        notes.errors.add(error)
      }
      (isFirst, rowsAreFull) = (false, rowsAreFull && cells.count >= header.names.count)
      let filled = unusedCells.filter { $0 < cells.count && !cells[$0].isBlank }
      unusedCells.subtract(filled)
      ignoredCells += filled
    }
    for cell in ignoredCells.sorted() {
      notes.warnings.add(Finding(row: header.row, column: header.name(ofCell: cell), detail: say("is not imported")))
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
  }

  /// Two exports that were joined have a second header in the middle.
  private func repeatsHeader(_ cells: [CSVReader.Cell]) -> Bool {
    cells.count == header.names.count && zip(cells, header.names).allSatisfy { (try? $0.text())?.trimmed == $1 }
  }

  /// Some programs leave out the empty cells that end a row, so a short row is refused only as the file's very end.
  private mutating func checkShape(of row: SheetRow, mayBeCutOff: Bool) throws(Finding) {
    guard row.cells.count != header.names.count else { return }
    let counts = say("has \(row.cells.count) cells where the header has \(header.names.count)")
    if !row.cells.dropFirst(header.names.count).allSatisfy(\.isBlank) {
      throw Finding(row: row.number, detail: say("\(counts); put quotes around a value that holds the separator"))
    }
    if mayBeCutOff, row.cells.count < header.names.count {
      throw Finding(row: row.number, detail: say("\(counts); is the file cut off?"))
    }
    if header.indices.values.contains(where: { $0 >= row.cells.count }) {
      notes.warnings.addOnce(
        Finding(row: row.number, detail: say("has fewer cells than the header; the missing ones change nothing")))
    }
  }
}
