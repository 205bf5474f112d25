import Models
import TextReading

/// Reads the values that several kinds of file have, and collects what turns up.
struct Reading {
  /// Of amounts whose row names none.
  let currency: Currency
  var notes: ImportNotes = ImportNotes()
  var notation: Notation = Notation()
  var locations: [String] = []

  /// `nil` for an empty cell.
  mutating func text(_ column: String, in row: Line, _ rule: TextRule = TextRule()) throws(Finding) -> String? {
    guard let text = try row.text(column), !text.isEmpty else { return nil }
    return try row.fit(text, to: rule, column, noting: &notes).unlessBlank
  }

  /// A postcode, a phone number or a SKU, without the apostrophe that keeps it from being taken for a number.
  mutating func code(_ column: String, in row: Line, length: Int = 255) throws(Finding) -> String? {
    guard let text = try row.value(column, \.self) else { return nil }
    guard (try? row.code(column)) != nil else {
      notes.warnings.addOnce(
        row.finding(column, say("was rounded by a spreadsheet or is too long, so it was left out")))
      return nil
    }
    return try row.fit(text, to: TextRule(length: 0...length), column, noting: &notes).unlessBlank
  }

  mutating func email(_ column: String, in row: Line) throws(Finding) -> String? {
    try text(column, in: row, TextRule(length: 3...254, format: .email))
  }

  func money(_ column: String, in row: Line, _ currency: Currency) throws(Finding) -> Money? {
    try row.value(column) { try CellValue.money($0, in: currency, mark: notation.mark) }
  }

  func number(_ column: String, in row: Line, within range: ClosedRange<Int> = 0...1_000_000_000) throws(Finding)
    -> Int?
  {
    try row.value(column) { try CellValue.wholeNumber($0, in: range, mark: notation.mark) }
  }

  func date(_ column: String, in row: Line) throws(Finding) -> SheetDate? {
    try row.value(column) { try CellValue.date($0, order: notation.dateOrder) }
  }

  func flag(_ column: String, in row: Line) throws(Finding) -> Bool? { try row.value(column, CellValue.flag) }

  func currency(in row: Line) throws(Finding) -> Currency {
    try row.value("Currency") {
      let currency: Currency = Currency(rawValue: $0.uppercased())
      guard currency.isKnown else { throw CellValue.Complaint(detail: say("is no currency's code, such as USD")) }
      return currency
    } ?? currency
  }

  /// The address in the columns that start with `prefix`. One that is not whole is left out, with a remark.
  mutating func address(_ prefix: String, of name: String?, in row: Line) throws(Finding) -> Address? {
    let (line1, city): (String?, String?) = (
      try text("\(prefix) Address1", in: row), try text("\(prefix) City", in: row)
    )
    guard line1 != nil || city != nil else { return nil }
    let (company, line2): (String?, String?) = (
      try text("\(prefix) Company", in: row), try text("\(prefix) Address2", in: row)
    )
    let codes: String = prefix == "Default Address" ? " Code" : ""
    let country: Country? = Self.countries[try row.text("\(prefix) Country\(codes)")?.uppercased() ?? ""]
    let second: String = [company, line2].compactMap(\.self).joined(separator: ", ")
    guard let line1, let city, let name = name ?? company, let country,
      second.unicodeScalars.count <= 255
    else {
      notes.warnings.addOnce(
        row.finding(
          country == nil ? "\(prefix) Country\(codes)" : "\(prefix) Address1",
          say("is in an address without a name, street, city or country code, which was left out")
        ).leftOut)
      return nil
    }
    return try Address(
      name: name, line1: line1, line2: second.unlessBlank, city: city,
      region: code("\(prefix) Province\(codes)", in: row),
      postcode: code("\(prefix) Zip", in: row, length: 32), country: country,
      phone: code("\(prefix) Phone", in: row, length: 64))
  }

  /// The first of rows that should have been one.
  mutating func only(of rows: [Line]) -> Line {
    for row in rows.dropFirst() {
      notes.warnings.add(Finding(row: row.number, detail: say("repeats row \(rows[0].number), which is used")).leftOut)
    }
    return rows[0]
  }

  mutating func leaveOut(_ row: Line, _ column: String, _ detail: String) {
    notes.warnings.add(row.finding(column, detail).leftOut)
  }

  /// By code, and by English name.
  private static let countries: [String: Country] = Country.known.reduce(into: [:]) {
    $0[$1.rawValue] = $1
    $0[$1.shownName.uppercased()] = $1
  }
}
