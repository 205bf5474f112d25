import Models

/// A buyer's postcode, read by its country's shape.
struct Postcode: Equatable {
  /// As the country writes it, or as it was typed if it does not fit.
  let text: String
  let fitsItsCountry: Bool
  /// Its letters and digits. A British one keeps the space after its first half.
  let key: String
  /// What stands before its space or hyphen, such as the ZIP of a ZIP+4.
  private let area: String

  init?(_ typed: String, in country: Country) {
    let shape: PostcodeShape? = .of(country)
    var plain: String = Self.withoutCountry(typed).placeKey
    // People put their country's letters first, as in `D 80331` and `FIN00100`.
    let rest: String = String(plain.drop(while: \.isLetter))
    if plain.count - rest.count <= 3, shape?.writing(plain) == nil, shape?.writing(rest) != nil { plain = rest }
    guard !plain.isEmpty else { return nil }
    let written: String? = shape?.writing(plain)
    (text, fitsItsCountry) = (written ?? typed.trimmed, written != nil || shape == nil)
    area = String(Self.withoutCountry(text).prefix { $0 != " " && $0 != "-" }).placeKey
    key = shape?.isBritish == true ? area + " " + plain.dropFirst(area.count) : plain
  }

  /// The key of every pattern that takes it, the narrowest first.
  var patternKeys: [String] {
    let prefixes: [String] = (0...min(key.count, 32)).reversed().map { key.prefix($0) + "*" }
    return (area == key ? [key] : [key, area]) + prefixes
  }

  /// What a merchant's pattern is filed under. A range becomes the prefixes that cover it.
  static func keys(ofPattern pattern: String, isBritish: Bool) -> [String] {
    if let (low, high) = range(pattern) { return prefixes(from: low[...], to: high[...]).map { $0 + "*" } }
    let pattern: String = withoutCountry(pattern)
    let (plain, isPrefix): (String, Bool) = (pattern.placeKey, pattern.hasSuffix("*"))
    guard isBritish else { return [isPrefix ? plain + "*" : plain] }
    let half: Int? =
      if !isPrefix {
        plain.count > 4 ? plain.count - 3 : nil
      } else if pattern.contains(where: \.isWhitespace) {
        String(pattern.prefix { !$0.isWhitespace }).placeKey.count
      } else if plain.drop(while: \.isLetter).count > 2 {
        plain.lastIndex(where: \.isNumber).map { plain[..<$0].count }
      } else { nil }
    return [(half.map { plain.prefix($0) + " " + plain.dropFirst($0) } ?? plain) + (isPrefix ? "*" : "")]
  }

  /// Whether a pattern is more than a slip of the pen. Only a country whose postcodes are digits is judged closely.
  static func canMatch(_ pattern: String, in country: Country) -> Bool {
    if pattern.contains("..") || pattern.contains("…") { return range(pattern) != nil }
    guard !pattern.dropLast().contains("*") else { return false }
    guard let shape = PostcodeShape.of(country), shape.digits != nil else { return true }
    let key: String = withoutCountry(pattern).placeKey
    let area: Int = shape.example.prefix { $0 != " " && $0 != "-" }.count
    return key.utf8.allSatisfy(\.isASCIIDigit)
      && (pattern.hasSuffix("*") || key.count == area || shape.writing(key) != nil)
  }

  /// The two ends of `10000...10999`, if they are digits of one length and in order.
  static func range(_ pattern: String) -> (low: [UInt8], high: [UInt8])? {
    let ends: [[UInt8]] = pattern.replacing("…", with: "...").split(separator: "...").map {
      Array(String($0).placeKey.utf8)
    }
    guard ends.count == 2, ends[0].count == ends[1].count, (1...10).contains(ends[0].count),
      ends.joined().allSatisfy(\.isASCIIDigit), !ends[1].lexicographicallyPrecedes(ends[0])
    else { return nil }
    return (ends[0], ends[1])
  }

  private static func prefixes(from low: ArraySlice<UInt8>, to high: ArraySlice<UInt8>) -> [String] {
    let (zero, nine): (UInt8, UInt8) = (UInt8(ascii: "0"), UInt8(ascii: "9"))
    guard let first = low.first, let last = high.first,
      low.contains(where: { $0 != zero }) || high.contains(where: { $0 != nine })
    else { return [""] }
    return (first...last).flatMap { digit in
      prefixes(
        from: digit == first ? low.dropFirst() : ArraySlice(repeating: zero, count: low.count - 1),
        to: digit == last ? high.dropFirst() : ArraySlice(repeating: nine, count: low.count - 1)
      ).map { String(Unicode.Scalar(digit)) + $0 }
    }
  }

  /// Without the `D-` of `D-80331`.
  private static func withoutCountry(_ text: String) -> String {
    let text: String = text.trimmed
    let letters: Int = text.utf8.prefix { $0.isASCIILetter }.count
    return (1...2).contains(letters) && text.utf8.dropFirst(letters).first == UInt8(ascii: "-")
      ? String(text.dropFirst(letters + 1)) : text
  }
}
