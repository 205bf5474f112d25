/// Writes RFC 4180 rows in which a spreadsheet finds no formula to run.
public struct CSVWriter {
  /// One value, ready to be written.
  public struct Cell {
    fileprivate let text: String

    /// A cell with nothing in it.
    public static var empty: Cell { Cell(text: "") }

    /// Anyone's text. What would run as a formula gets an apostrophe, which ``CSVWriter/unguarded(_:)`` takes off.
    public static func text(_ text: String) -> Cell { Cell(text: startsFormula(text) ? "'" + text : text) }

    /// A name such as a SKU, which also gets an apostrophe if it has one already or could be taken for a number.
    public static func code(_ code: String) -> Cell {
      let isNumeric = !code.isEmpty && code.utf8.allSatisfy { $0.isASCIIDigit || ".,+eE".utf8.contains($0) }
      return isNumeric || code.utf8.first == UInt8(ascii: "'") ? Cell(text: "'" + code) : .text(code)
    }

    /// A whole number.
    public static func number(_ number: Int) -> Cell { Cell(text: String(number)) }

    /// An amount with a decimal point, and without a symbol or grouping.
    public static func amount(_ amount: Money, in currency: Currency) -> Cell {
      Cell(text: currency.plainText(amount))
    }
  }

  private var bytes: [UInt8] = []

  /// Continues a file, or with a `header` starts one. The byte-order mark before it tells Excel that this is UTF-8.
  public init(header: [String]? = nil) {
    guard let header else { return }
    bytes = [0xEF, 0xBB, 0xBF]
    add(header.map(Cell.text))
  }

  /// What has been written.
  public var text: String { String(decoding: bytes, as: UTF8.self) }
  /// Its length in bytes.
  public var size: Int { bytes.count }

  /// Writes one row.
  public mutating func add(_ row: [Cell]) {
    let quote = UInt8(ascii: "\"")
    for (index, cell) in row.enumerated() {
      if index > 0 { bytes.append(UInt8(ascii: ",")) }
      // Where a spreadsheet splits at semicolons or tabs, an unquoted one would start a new cell.
      guard
        cell.text.utf8.contains(where: {
          $0 < 0x20 || $0 == quote || $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: ";")
        })
      else {
        bytes += cell.text.utf8
        continue
      }
      bytes.append(quote)
      for byte in cell.text.utf8 {
        if byte == quote { bytes.append(quote) }
        bytes.append(byte)
      }
      bytes.append(quote)
    }
    bytes += "\r\n".utf8
  }

  /// A cell's text without the apostrophe that kept it from being a formula.
  public static func unguarded(_ text: String) -> String {
    text.utf8.first == UInt8(ascii: "'") && startsFormula(text) ? String(text.unicodeScalars.dropFirst()) : text
  }

  /// Looks past apostrophes, so that text which has its own keeps them through a round trip.
  private static func startsFormula(_ text: String) -> Bool {
    guard text.utf8.first?.isASCIILetter == false else { return false }
    return text.unicodeScalars.first { $0 != "'" && !$0.properties.isWhitespace }.map(
      "=+-@＝＋－＠".unicodeScalars.contains)
      ?? false
  }
}
