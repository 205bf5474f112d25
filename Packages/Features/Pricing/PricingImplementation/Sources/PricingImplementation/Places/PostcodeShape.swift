import Models

/// How one country writes its postcodes: `9` is a digit, `A` a letter and `X` either.
struct PostcodeShape {
  private static let british: String = "A9 9AA|A99 9AA|AA9 9AA|AA99 9AA|A9A 9AA|AA9A 9AA"
  private static let table: [(countries: String, shapes: String, example: String)] = [
    ("US PR", "99999|99999-9999", "10001"), ("CA", "A9A 9A9", "K1A 0B1"), ("GB GG GI IM JE", british, "SW1A 1AA"),
    ("NL", "9999 AA", "1012 AB"), ("PL", "99-999", "00-950"), ("PT", "9999-999", "1000-001"),
    ("CZ GR SE SK", "999 99", "123 45"), ("JP", "999-9999", "100-0001"), ("BR", "99999-999", "01001-000"),
    ("IE", "A9X XXXX", "D02 X285"), ("MT", "AAA 9999", "VLT 1117"), ("AR", "9999|A9999AAA", "C1002AAA"),
    ("FO IS", "999", "101"), ("AT AU BE BG CH CY DK GL HU LI LU LV NO NZ PH SI ZA", "9999", "1234"),
    ("AX DE EE ES FI FR HR ID IT KR LT MC MX MY RS SM TH TR UA", "99999", "12345"),
    ("CN IN RO RU SG", "999999", "123456"), ("IL", "9999999", "9100001"),
  ]
  private static let all: [Country: PostcodeShape] = table.reduce(into: [:]) { all, entry in
    let shape = PostcodeShape(shapes: entry.shapes.utf8.split(separator: 0x7C).map(Array.init), example: entry.example)
    for code in entry.countries.split(separator: " ") { all[Country(rawValue: String(code))] = shape }
  }

  private let shapes: [[UInt8]]
  let example: String

  static func of(_ country: Country) -> PostcodeShape? { all[country] }

  /// Whether the length of the first half varies, so that the space tells NG1 1AA from NG11.
  var isBritish: Bool { shapes.count > 2 }

  /// How many digits it has, if it has nothing else.
  var digits: Int? { shapes[0].contains { $0.isASCIILetter } ? nil : shapes[0].count { $0.isASCIIDigit } }

  /// The postcode as the country writes it, if these letters and digits are one.
  func writing(_ key: String) -> String? {
    for shape in shapes {
      var rest = key.utf8[...]
      let written: [UInt8] = shape.compactMap { mark in
        guard mark != UInt8(ascii: " "), mark != UInt8(ascii: "-") else { return mark }
        guard let byte = rest.popFirst(), byte < 0x80 else { return nil }
        return mark == UInt8(ascii: "X") || mark.isASCIIDigit == byte.isASCIIDigit ? byte : nil
      }
      if rest.isEmpty, written.count == shape.count { return String(decoding: written, as: UTF8.self) }
    }
    return nil
  }
}
