import CatalogInterface
import Models

/// A file's header row: its format, and which cell holds which column.
struct SheetHeader {
  /// How far down the header is looked for, since people put titles and notes above it.
  private static let searchedRows: Int = 20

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
      for delimiter in ",;\t|".utf8 {
        var reader = CSVReader(bytes, delimiter: delimiter)
        while reader.position.row <= searchedRows, let cells = try? reader.next() {
          let names = cells.map { (try? $0.text())?.trimmed ?? "" }
          let columns = names.map { byKey[key($0)] }
          guard format.recognizes(Set(columns.compactMap(\.self))) else { continue }
          return (try SheetHeader(format: format, row: reader.position.row - 1, names: names, columns: columns), reader)
        }
      }
    }
    throw CatalogError(
      file: bytes.isEmpty
        ? "is empty"
        : """
        is not Shopify's or WooCommerce's product CSV: it needs a header in English, with Handle or URL handle and \
        columns such as Title, or with ID, SKU or Name and columns such as Regular price
        """)
  }

  /// A header without its case, spaces and punctuation.
  static func key(_ header: String) -> String {
    String(
      header.abridged.lowercased().unicodeScalars.filter { $0.properties.isAlphabetic || ("0"..."9").contains($0) })
  }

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
