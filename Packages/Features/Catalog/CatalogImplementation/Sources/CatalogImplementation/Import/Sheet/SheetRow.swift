import Models
import TextReading

/// One row below the header.
struct SheetRow {
  let number: Int
  let cells: [CSVReader.Cell]
  let header: SheetHeader

  func has(_ column: SheetColumn) -> Bool { cell(column).map { !$0.isBlank } ?? false }

  /// Whether the row has the cell at all. One that ends early says nothing about the columns after its end.
  func reaches(_ column: SheetColumn) -> Bool { cell(column) != nil }

  /// A cell without the spaces around it; `nil` if the row lacks it.
  func text(_ column: SheetColumn) throws(Finding) -> String? {
    try raw(column).map { CSVWriter.unguarded($0).trimmed }
  }

  /// What a cell means; `nil` if it is empty, or the row lacks it.
  func value<Value>(_ column: SheetColumn, _ read: (String) throws -> Value) throws(Finding) -> Value? {
    let raw = try raw(column) ?? ""
    let text = Self.literal(in: raw) ?? raw
    guard !text.isEmpty else { return nil }
    do {
      return try read(text)
    } catch {
      throw finding(
        column, say("has \(text.quoted), which \((error as? CellValue.Complaint)?.detail ?? "cannot be read")"))
    }
  }

  /// A handle, SKU or id. One that is marked as text cannot have been rounded.
  func code(_ column: SheetColumn) throws(Finding) -> String? {
    guard let literal = Self.literal(in: try raw(column) ?? "") else { return try value(column, CellValue.intactCode) }
    return literal.isEmpty ? nil : literal
  }

  func finding(_ column: SheetColumn, _ detail: String) -> Finding {
    Finding(row: number, column: header.name(of: column), detail: detail)
  }

  /// What is inside `'007` or `="007"`, the two ways of telling a spreadsheet to leave a value alone.
  private static func literal(in text: String) -> String? {
    guard text.utf8.first == UInt8(ascii: "'") || text.utf8.first == UInt8(ascii: "=") else { return nil }
    let scalars = text.unicodeScalars
    if scalars.first == "'" { return String(scalars.dropFirst()).trimmed }
    guard scalars.starts(with: "=\"".unicodeScalars), scalars.dropFirst(2).last == "\"" else { return nil }
    return String(scalars.dropFirst(2).dropLast()).trimmed
  }

  private func raw(_ column: SheetColumn) throws(Finding) -> String? {
    guard let cell = cell(column) else { return nil }
    do { return try cell.text().trimmed } catch { throw finding(column, error.detail) }
  }

  private func cell(_ column: SheetColumn) -> CSVReader.Cell? {
    header.indices[column].flatMap { $0 < cells.count ? cells[$0] : nil }
  }
}
