import Models

/// One row below the header.
public struct SheetRow<Column: Hashable> {
  public let number: Int
  let cells: [CSVReader.Cell]
  public let header: SheetHeader<Column>

  public func has(_ column: Column) -> Bool { cell(column).map { !$0.isBlank } ?? false }

  /// Whether the row has the cell at all. One that ends early says nothing about the columns after its end.
  public func reaches(_ column: Column) -> Bool { cell(column) != nil }

  /// A cell without the spaces around it; `nil` if the row lacks it.
  public func text(_ column: Column) throws(Finding) -> String? {
    try raw(column).map { CSVWriter.unguarded($0).trimmed }
  }

  /// A cell that fits a rule. Control characters, which real files do hold, are removed with a remark.
  public func fit(_ text: String, to rule: TextRule, _ column: Column, noting notes: inout ImportNotes) throws(Finding)
    -> String
  {
    var text: String = text
    if text.unicodeScalars.contains(where: \.isControl) {
      let (cleaned, lostAny) = text.withoutControls(keepingLines: rule.isMultiline)
      if lostAny { notes.warnings.add(finding(column, say("holds control characters, which were removed"))) }
      text = cleaned.trimmed
    }
    if !text.isEmpty, let complaint = rule.complaint(about: text) { throw finding(column, complaint) }
    return text
  }

  /// What a cell means; `nil` if it is empty, or the row lacks it.
  public func value<Value>(_ column: Column, _ read: (String) throws -> Value) throws(Finding) -> Value? {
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
  public func code(_ column: Column) throws(Finding) -> String? {
    guard let literal = Self.literal(in: try raw(column) ?? "") else { return try value(column, CellValue.intactCode) }
    return literal.isEmpty ? nil : literal
  }

  public func finding(_ column: Column, _ detail: String) -> Finding {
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

  private func raw(_ column: Column) throws(Finding) -> String? {
    guard let cell = cell(column) else { return nil }
    do { return try cell.text().trimmed } catch { throw finding(column, error.detail) }
  }

  private func cell(_ column: Column) -> CSVReader.Cell? {
    header.indices[column].flatMap { $0 < cells.count ? cells[$0] : nil }
  }
}

extension String {
  /// Every line end becomes a line feed, or in one-line text a space, as does a tab. Other controls are lost.
  fileprivate func withoutControls(keepingLines: Bool) -> (text: String, lostAny: Bool) {
    var result = UnicodeScalarView()
    var lostAny = false
    var previous: Unicode.Scalar?
    for scalar in unicodeScalars {
      switch scalar {
      case "\n" where previous == "\r": break
      case "\n", "\r": result.append(keepingLines ? "\n" : " ")
      case "\t": result.append(keepingLines ? "\t" : " ")
      default: if scalar.isControl { lostAny = true } else { result.append(scalar) }
      }
      previous = scalar
    }
    return (String(result), lostAny)
  }
}
