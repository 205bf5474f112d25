import CatalogInterface
import Models
import TextReading

/// A file's header row: its format, and which cell holds which column.
struct SheetHeader {
  let format: any SheetFormat.Type
  let row: Int
  let names: [String]
  private(set) var indices: [SheetColumn: Int] = [:]
  /// How many options it has columns for.
  private(set) var optionCount: Int = 0

  /// Finds the header, and the delimiter with it.
  ///
  /// - Returns: The header, and a reader at the row below it.
  static func find(in bytes: [UInt8]) throws(CatalogError) -> (SheetHeader, CSVReader) {
    for format: any SheetFormat.Type in [ShopifyFormat.self, WooCommerceFormat.self] {
      let byKey = Dictionary(format.headers.flatMap { column, names in names.map { (key($0), column) } }) { first, _ in
        first
      }
      let found = CSVReader.findHeader(in: bytes) { format.recognizes(Set($0.compactMap { byKey[key($0)] })) }
      guard let (names, reader) = found else { continue }
      let columns = names.map { byKey[key($0)] }
      return (try SheetHeader(format: format, row: reader.position.row - 1, names: names, columns: columns), reader)
    }
    throw CatalogError(
      file: bytes.isEmpty
        ? "is empty"
        : """
        is not Shopify's or WooCommerce's product CSV: it needs a header in English, with Handle or URL handle and \
        columns such as Title, or with ID, SKU or Name and columns such as Regular price
        """)
  }

  static func key(_ header: String) -> String { CSVReader.key(ofHeader: header) }

  private init(format: any SheetFormat.Type, row: Int, names: [String], columns: [SheetColumn?]) throws(CatalogError) {
    (self.format, self.row, self.names) = (format, row, names)
    for (index, column) in columns.enumerated() {
      guard let column, let earlier = indices.updateValue(index, forKey: column) else { continue }
      throw CatalogError(refusing: [
        Finding(row: row, column: names[index], detail: "repeats the column \(names[earlier].quoted); remove one")
      ])
    }
    optionCount = SheetColumn.optionNumbers.last { has(.optionValue($0)) } ?? 0
  }

  func has(_ column: SheetColumn) -> Bool { indices[column] != nil }

  /// A column's header as this file spells it.
  func name(of column: SheetColumn) -> String? {
    indices[column].map(name(ofCell:)) ?? format.headers.first { $0.column == column }?.names.first
  }

  /// A cell's header, or else its number.
  func name(ofCell index: Int) -> String {
    index < names.count && !names[index].isEmpty ? names[index].abridged : String(index + 1)
  }
}
