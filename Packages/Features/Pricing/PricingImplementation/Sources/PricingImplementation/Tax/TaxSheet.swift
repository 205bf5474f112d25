import Models
import PricingInterface
import TextReading

/// Reads a file of tax rates: WooCommerce's, or one with a ZIP and a rate in each row.
struct TaxSheet {
  private enum Column: CaseIterable {
    case country, region, postcode, city, rate, name, priority, compound, shipping, taxClass

    /// As keys, the best first.
    var headers: String {
      switch self {
      case .country: "countrycode country"
      case .region: "statecode state stateabbreviation stateabbr province region st"
      case .postcode: "postcodezip zippostcode zipcode zip zip5 postcode postalcode"
      case .city: "city"
      case .rate:
        "estimatedcombinedrate combinedrate combinedtaxrate totalrate totaltaxrate rate taxrate salestaxrate salestax"
      case .name: "taxname"
      case .priority: "priority"
      case .compound: "compound"
      case .shipping: "shipping"
      case .taxClass: "taxclass"
      }
    }
  }

  private struct Complaint: Error {
    let column: Column
    let detail: String
  }

  private static let mostBytes: Int = 32 << 20
  /// Three times the ZIP codes that there are. Each postcode of a row counts, and each prefix of a range.
  private static let mostKeys: Int = 150_000
  private static let mostTables: Int = 2000
  private static let mostErrors: Int = 50
  /// No sales tax is more than this, and none that is written in per cent is less.
  private static let largestFraction: Int = 30_000_000

  private(set) var rates: [ImportedRate] = []
  private(set) var notes: [String] = []
  private let request: ImportTaxRates
  private let names: [String]
  private let indices: [Column: Int]
  private var cells: [CSVReader.Cell] = []

  init(_ request: ImportTaxRates) throws(Problem) {
    func refusal(_ detail: String) -> Problem { Problem(.invalid, field: "file", detail) }
    let bytes: [UInt8] = request.file.bytes
    guard bytes.count <= Self.mostBytes else { throw refusal(say("is larger than \(Self.mostBytes >> 20) MiB")) }
    guard !CSVReader.isWorkbook(bytes) else {
      throw refusal(say("is a workbook or an archive; save the sheet as CSV UTF-8"))
    }
    let found = CSVReader.findHeader(in: TextEncoding(of: bytes).decode(bytes)) { names in
      let columns: [Column: Int] = Self.columns(in: names)
      return columns[.rate] != nil && (columns[.postcode] ?? columns[.region] ?? columns[.country]) != nil
    }
    guard let (names, reader) = found else {
      throw refusal(say("is not a table of tax rates: it needs WooCommerce's header, or one with State, ZIP and Rate"))
    }
    (self.request, self.names, indices) = (request, names, Self.columns(in: names))
    try readRows(from: reader)
    guard !rates.isEmpty else { throw refusal(say("has a header and no rates")) }
    guard Set(rates.map(\.tableKey)).count <= Self.mostTables else {
      throw refusal(say("names more than \(Self.mostTables) regions and classes"))
    }
  }

  private static func columns(in names: [String]) -> [Column: Int] {
    let keys: [String] = names.map(CSVReader.key(ofHeader:))
    return Column.allCases.reduce(into: [:]) { indices, column in
      indices[column] = column.headers.split(separator: " ").lazy.compactMap { keys.firstIndex(of: String($0)) }.first
    }
  }

  private mutating func readRows(from start: CSVReader) throws(Problem) {
    let areFractions: Bool = ratesAreFractions(from: start)
    if areFractions { notes.append(say("Its rates were read as fractions, so 0.0825 is 8.25%.")) }
    var (reader, errors): (CSVReader, [Problem.FieldError]) = (start, [])
    var (known, keyCount, clashes): ([String: Percent], Int, [Int]) = ([:], 0, [])
    while errors.count < Self.mostErrors {
      let row: Int = reader.position.row
      do {
        guard let next = try reader.next() else { break }
        cells = next
        if next.allSatisfy(\.isBlank) || (try? text(.rate)) == indices[.rate].map({ names[$0] }) { continue }
        guard next.count > indices[.rate] ?? 0, next.dropFirst(names.count).allSatisfy(\.isBlank),
          next.count >= names.count || !reader.endedMidLine
        else {
          let detail: String = say("has \(next.count) cells where the header has \(names.count)")
          errors.append(Problem.FieldError(field: "row \(row)", detail: detail))
          continue
        }
        let rate: ImportedRate = try rate(asFraction: areFractions)
        let keys: [String] = rate.keys
        let identity: String =
          "\(rate.tableKey) \(rate.priority) \((keys + (rate.cities ?? [])).joined(separator: ";"))"
        if let earlier = known[identity] {
          if earlier != rate.rule.percent { clashes.append(row) }
          continue
        }
        (known[identity], keyCount) = (rate.rule.percent, keyCount + keys.count)
        rates.append(rate)
      } catch let complaint as Complaint {
        let column: String = indices[complaint.column].map { names[$0].abridged } ?? ""
        errors.append(Problem.FieldError(field: "row \(row), column \(column)", detail: complaint.detail))
      } catch {
        errors.append(
          Problem.FieldError(field: "row \(row)", detail: (error as? CSVReader.Failure)?.detail ?? "\(error)"))
        break
      }
      guard keyCount <= Self.mostKeys else {
        throw Problem(.tooLarge, say("The file has more than \(Self.mostKeys) rates and postcodes."))
      }
    }
    guard errors.isEmpty else { throw Problem(.invalid, errors: errors) }
    if let first = clashes.first {
      notes.append(
        say(
          "Rows that give another rate for an earlier row's place were left out: \(clashes.count), from row \(first)."))
    }
    if indices[.shipping] != nil, request.onShipping == true {
      notes.append(say("The file's own column says which rates shipping bears."))
    }
    // A class that is exempt below a price follows the standard rates in this.
    if indices[.shipping] == nil, request.onShipping != true, request.exemptBelow == nil {
      notes.append(say("Shipping bears none of these rates."))
    }
  }

  /// Tables by ZIP write 8.25% as either 8.25 or 0.0825, and the whole column shows which.
  private mutating func ratesAreFractions(from start: CSVReader) -> Bool {
    guard indices[.priority] == nil, indices[.rate].map({ names[$0].contains("%") }) == false else { return false }
    var (reader, hasAny): (CSVReader, Bool) = (start, false)
    while let next = try? reader.next() {
      cells = next
      guard let text = try? text(.rate), let number = Self.hundredMillionths(text) else { continue }
      guard number <= Self.largestFraction else { return false }
      hasAny = hasAny || number > 0
    }
    return hasAny
  }

  private func rate(asFraction: Bool) throws(Complaint) -> ImportedRate {
    let country: Country = try country()
    let typed: String? = try condition(.region)
    if let typed, !country.regions.isEmpty, country.region(named: typed) == nil {
      throw Complaint(column: .region, detail: say("has \(typed.quoted), which is no state or province of \(country)"))
    }
    let postcodes: [String]? = try postcodes(in: country)
    guard typed != nil || postcodes != nil || indices[.country] != nil else {
      throw Complaint(column: indices[.postcode] == nil ? .region : .postcode, detail: say("is empty"))
    }
    guard let priority = Int(try text(.priority) ?? "1"), (0...1000).contains(priority) else {
      throw Complaint(column: .priority, detail: say("must be a whole number"))
    }
    let taxClass: String? = try text(.taxClass, upTo: 64) ?? request.taxClass
    // Files replace each other by state, so a row that names none gets its postcode's.
    let region: String? =
      typed.map(country.key(ofRegion:))
      ?? (postcodes?.count == 1 && postcodes?[0].hasSuffix("*") == false
        ? Postcode(postcodes?[0] ?? "", in: country)?.region(in: country) : nil)
    let rule = try TaxRule(
      name: text(.name, upTo: 100) ?? (country == "US" ? "Sales tax" : "Tax"),
      zone: Zone(countries: [country], region: region, postcodes: postcodes),
      taxClass: (taxClass ?? "standard").taxClassKey, percent: percent(asFraction: asFraction),
      onShipping: flag(.shipping) ?? request.onShipping ?? false, exemptBelow: request.exemptBelow)
    let cities: [String]? = try condition(.city, upTo: 50_000)?.split(separator: ";").map { String($0).placeKey }
    return ImportedRate(rule: rule, cities: cities, priority: priority, isCompound: try flag(.compound) ?? false)
  }

  private func country() throws(Complaint) -> Country {
    guard indices[.country] != nil else { return "US" }
    guard let code = try condition(.country)?.placeKey else { return .restOfTheWorld }
    let country: Country = ["USA": "US", "UNITEDSTATES": "US", "UK": "GB"][code] ?? Country(rawValue: code)
    guard Country.known.contains(country) else {
      throw Complaint(column: .country, detail: say("has \(code.quoted), which is not a country's two letters"))
    }
    return country
  }

  private func postcodes(in country: Country) throws(Complaint) -> [String]? {
    guard let cell = try condition(.postcode, upTo: 50_000) else { return nil }
    let patterns: [String] = cell.split(separator: ";").map { String($0).trimmed }.filter { !$0.isEmpty }
    guard !patterns.isEmpty else { return nil }
    return try patterns.map { pattern throws(Complaint) in
      var pattern: String = pattern
      if country == "US", pattern.hasSuffix(".0") { pattern.removeLast(2) }
      // A spreadsheet drops the zeros that start a ZIP.
      if let digits = PostcodeShape.of(country)?.digits, digits == 5, (3...4).contains(pattern.utf8.count),
        pattern.utf8.allSatisfy(\.isASCIIDigit)
      {
        pattern = String(repeating: "0", count: digits - pattern.utf8.count) + pattern
      }
      guard pattern.utf8.count <= 32, Postcode.canMatch(pattern, in: country) else {
        throw Complaint(
          column: .postcode, detail: say("has \(pattern.quoted), which is no postcode, prefix or range of \(country)"))
      }
      return pattern
    }
  }

  private func percent(asFraction: Bool) throws(Complaint) -> Percent {
    let cell: String = try text(.rate) ?? ""
    let isMarked: Bool = cell.hasSuffix("%")
    let number: Int? = Self.hundredMillionths(isMarked ? String(cell.dropLast()).trimmed : cell)
    let divisor: Int = asFraction && !isMarked ? 100 : 10_000
    guard let number, number >= 0, let percent = Percent(millionths: (number + divisor / 2) / divisor) else {
      throw Complaint(column: .rate, detail: say("has \(cell.quoted), which is not a rate such as 8.25"))
    }
    let isSettled: Bool =
      asFraction || isMarked || indices[.priority] != nil || indices[.rate].map { names[$0].contains("%") } == true
    guard isSettled || number == 0 || number >= Self.largestFraction / 2 else {
      throw Complaint(
        column: .rate, detail: say("has \(cell.quoted), which looks like a fraction among rates in per cent"))
    }
    return percent
  }

  /// No rate has thousands, so its one mark is the decimal one.
  private static func hundredMillionths(_ text: String) -> Int? {
    Numeral(text, mark: text.utf8.contains(UInt8(ascii: ",")) ? .comma : .point)?.rounded(decimals: 8)
  }

  private func flag(_ column: Column) throws(Complaint) -> Bool? {
    guard indices[column] != nil else { return nil }
    switch try text(column)?.lowercased() ?? "0" {
    case "1", "yes", "y", "true": return true
    case "0", "no", "n", "false": return false
    default: throw Complaint(column: column, detail: say("must be 1 or 0"))
    }
  }

  /// `nil` for any place, which WooCommerce writes as a star.
  private func condition(_ column: Column, upTo length: Int = 255) throws(Complaint) -> String? {
    try text(column, upTo: length).flatMap { $0 == "*" ? nil : $0 }
  }

  private func text(_ column: Column, upTo length: Int = 255) throws(Complaint) -> String? {
    guard let index = indices[column], index < cells.count else { return nil }
    var text: String
    do { text = try cells[index].text().trimmed } catch { throw Complaint(column: column, detail: error.detail) }
    // The two ways of telling a spreadsheet to leave a value alone.
    if text.hasPrefix("'") { text.removeFirst() }
    if text.hasPrefix("=\""), text.dropFirst(2).hasSuffix("\"") { text = String(text.dropFirst(2).dropLast()) }
    if let complaint = TextRule(length: 0...length).complaint(about: text) {
      throw Complaint(column: column, detail: complaint)
    }
    return text.isEmpty ? nil : text
  }
}

extension ImportedRate {
  /// What the rates of one ``TaxTable`` share.
  var tableKey: String { "\(rule.country)|\(rule.zone.region ?? "")|\(rule.taxClass)" }
}
