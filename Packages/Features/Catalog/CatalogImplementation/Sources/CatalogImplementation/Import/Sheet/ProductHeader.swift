import CatalogInterface
import Models
import TextReading

/// How a file of products is to be read, by its header.
struct ProductHeader {
  let format: any SheetFormat.Type
  let sheet: Sheet<SheetColumn>
  /// For a sheet whose columns the merchant has matched.
  private(set) var match: ColumnMatch?

  /// - Parameter known: Earlier matches. A new one in `columns` takes their place.
  init(in text: [UInt8], columns: [String]?, known: [ColumnMatch]) throws {
    let any: (names: [String], reader: CSVReader)? =
      columns == nil && known.isEmpty ? nil : CSVReader.findAnyHeader(in: text)
    if let (names, reader) = any, case let header = ColumnMatch.signature(of: names),
      let match = columns.map({ ColumnMatch(header: header, columns: $0) })
        ?? known.first(where: { $0.header == header })
    {
      try self.init(ShopifyFormat.self, names: names, columns: match.columns(of: names), reader: reader)
      self.match = match
      return
    }
    let tests: [(any SheetFormat.Type, (Set<SheetColumn>) -> Bool)] = [
      (ShopifyFormat.self, ShopifyFormat.recognizes), (WooCommerceFormat.self, WooCommerceFormat.recognizes),
      (ShopifyFormat.self, ShopifyFormat.recognizesWithoutHandle),
    ]
    for (format, recognizes) in tests {
      let byKey: [String: SheetColumn] = Dictionary(
        format.headers.flatMap { column, names in names.map { (CSVReader.key(ofHeader: $0), column) } }
      ) { first, _ in first }
      let columns: ([String]) -> [SheetColumn?] = { $0.map { byKey[CSVReader.key(ofHeader: $0)] } }
      guard
        let (names, reader) = CSVReader.findHeader(in: text, where: { recognizes(Set(columns($0).compactMap(\.self))) })
      else { continue }
      if format == WooCommerceFormat.self, WooCommerceHeaders.isChanceLikeness(names, columns(names)) { continue }
      try self.init(format, names: names, columns: format.withoutRivals(columns(names), named: names), reader: reader)
      return
    }
    guard !text.isEmpty else { throw CatalogError(file: say("is empty")) }
    throw CatalogError(
      file: CSVReader.findAnyHeader(in: text) == nil
        ? say("is not Shopify's or WooCommerce's product CSV, nor any sheet with a header and rows")
        : say(
          "is not Shopify's or WooCommerce's product CSV; match its columns, as with --columns \"Item=title,Cost=price\""
        ))
  }

  private init(_ format: any SheetFormat.Type, names: [String], columns: [SheetColumn?], reader: CSVReader)
    throws(Finding)
  {
    self.format = format
    let usual: [(column: SheetColumn, names: [String])] = format.headers
    let header: SheetHeader<SheetColumn> = try SheetHeader(row: reader.position.row - 1, names: names, columns: columns)
    { column in
      usual.first { $0.column == column }?.names.first
    }
    sheet = Sheet(header: header, reader: reader)
  }
}

extension SheetHeader<SheetColumn> {
  /// How many options it has columns for.
  var optionCount: Int { SheetColumn.optionNumbers.last { has(.optionValue($0)) } ?? 0 }
}

extension CatalogError {
  /// The refusal of a file as a whole.
  init(file detail: String) { self = .unreadableFile([Problem.FieldError(field: "file", detail: detail)]) }
}
