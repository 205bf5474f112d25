import Models

/// Reads the text of a cell as a value. What could mean two things is refused, unless the rest of the file settles it.
public enum CellValue {
  /// Why a cell cannot be read, as the rest of a sentence that starts with its text.
  public struct Complaint: Error {
    public let detail: String

    public init(detail: String) { self.detail = detail }
  }

  public static func money(_ text: String, in currency: Currency, mark: Numeral.Mark? = nil) throws(Complaint) -> Money
  {
    let amount = SignedAmount(text)
    if let currencies = amount.currencies, !currencies.contains(currency) {
      throw Complaint(
        detail: say("is not in \(currency); name the file's currency, as with --currency \(currencies[0])"))
    }
    let number = try numeral(amount.number, mark: mark, expectsThousandths: currency.decimals >= 3)
    guard let minorUnits = number?.exact(decimals: currency.decimals), minorUnits >= 0 else {
      let example = currency.decimals == 0 ? "1299" : "1299." + String(repeating: "0", count: currency.decimals)
      throw Complaint(detail: say("is not an amount of \(currency); write it like \(example)"))
    }
    return Money(minorUnits)
  }

  public static func wholeNumber(_ text: String, in range: ClosedRange<Int>, mark: Numeral.Mark? = nil)
    throws(Complaint)
    -> Int
  {
    guard let number = try numeral(text, mark: mark)?.exact(decimals: 0), range.contains(number) else {
      throw Complaint(detail: say("is not a whole number from \(range.lowerBound) to \(range.upperBound)"))
    }
    return number
  }

  /// A weight to the nearest gram, since one converted from ounces is seldom whole.
  public static func grams(_ text: String, unit: WeightUnit, in range: ClosedRange<Int>, mark: Numeral.Mark?)
    throws(Complaint)
    -> Int
  {
    let millionths = try numeral(text, mark: mark, expectsThousandths: unit != .gram)?.rounded(decimals: 6)
    guard let millionths, millionths >= 0,
      let grams = Int(exactly: (Int128(millionths) * Int128(unit.micrograms) + 500_000_000_000) / 1_000_000_000_000),
      range.contains(grams)
    else { throw Complaint(detail: say("is not a weight of up to \(range.upperBound) grams; write the number alone")) }
    return grams
  }

  public static func date(_ text: String, order: SheetDate.Order?) throws(Complaint) -> SheetDate {
    let readings = SheetDate.Order.allCases.compactMap { SheetDate(text, order: $0) }
    guard let first = readings.first else { throw Complaint(detail: say("is not a date; write it like 2030-01-31")) }
    if readings.last == first { return first }
    guard let settled = order.flatMap({ SheetDate(text, order: $0) }) else {
      throw Complaint(detail: say("could start with the day or the month; write it like 2030-01-31"))
    }
    return settled
  }

  /// The meaning of one of a few words, whatever its case.
  public static func word<Value>(_ text: String, among meanings: KeyValuePairs<String, Value>) throws(Complaint)
    -> Value
  {
    let word = text.lowercased()
    guard let match = meanings.first(where: { $0.key == word }) else {
      throw Complaint(detail: say("is not one of \(meanings.map(\.key).joined(separator: ", "))"))
    }
    return match.value
  }

  public static func flag(_ text: String) throws(Complaint) -> Bool {
    // A spreadsheet saves TRUE and FALSE in its own language.
    switch text.lowercased() {
    case "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "y": true
    case "falsch", "faux", "falso", "onwaar", "n": false
    default: try word(text, among: ["true": true, "false": false, "yes": true, "no": false, "1": true, "0": false])
    }
  }

  /// The code, unless a spreadsheet has turned it into a number such as `1.23E+12`.
  public static func intactCode(_ code: String) throws(Complaint) -> String {
    guard code.utf8.contains(UInt8(ascii: "+")) else { return code }
    let parts = code.utf8.split(separator: UInt8(ascii: "+"), omittingEmptySubsequences: false)
    guard parts.count == 2, parts[0].last.map({ $0 | 0x20 }) == UInt8(ascii: "e"), !parts[1].isEmpty,
      parts[1].allSatisfy(\.isASCIIDigit),
      case let mantissa = String(decoding: parts[0].dropLast(), as: UTF8.self),
      Numeral.Mark.allCases.contains(where: { Numeral(mantissa, mark: $0)?.whole.count == 1 })
    else { return code }
    throw Complaint(
      detail: say("is a code that a spreadsheet has rounded; format the column as text and enter it again"))
  }

  /// The items between commas. `\,` is a comma inside an item.
  public static func list(_ text: String) -> [String] {
    var items: [[UInt8]] = [[]]
    for byte in text.utf8 {
      if byte != UInt8(ascii: ",") {
        items[items.count - 1].append(byte)
      } else if items[items.count - 1].last == UInt8(ascii: "\\") {
        items[items.count - 1].removeLast()
        items[items.count - 1].append(byte)
      } else if !items[items.count - 1].isEmpty {
        items.append([])
      }
    }
    return items.map { String(decoding: $0, as: UTF8.self).trimmed }.filter { !$0.isEmpty }
  }

  /// - Parameter expectsThousandths: Whether `1.250` is an ordinary value, as it is for dinars and kilograms.
  private static func numeral(_ text: String, mark: Numeral.Mark?, expectsThousandths: Bool = false) throws(Complaint)
    -> Numeral?
  {
    let (withPoint, withComma) = (Numeral(text, mark: .point), Numeral(text, mark: .comma))
    guard let withPoint, let withComma, withPoint.whole != withComma.whole else { return withPoint ?? withComma }
    if let mark { return mark == .point ? withPoint : withComma }
    if expectsThousandths, !withPoint.fraction.isEmpty { return withPoint }
    throw Complaint(
      detail: say("could have a decimal mark or a thousands separator; write it without grouping, and with a point"))
  }
}
