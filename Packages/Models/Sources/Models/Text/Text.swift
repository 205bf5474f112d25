extension String {
  /// The first 64 scalars, so that a message about input stays short however long the input was.
  public var abridged: String {
    unicodeScalars.dropFirst(64).isEmpty ? self : String(unicodeScalars.prefix(64)) + "…"
  }

  /// Input as an error message shows it: short, in quotes, and with control characters escaped.
  public var quoted: String { JSON.string(abridged).description }

  /// The string without white space at either end.
  public var trimmed: String {
    if let first = utf8.first, let last = utf8.last, first.isVisibleASCII, last.isVisibleASCII { return self }
    guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
    return String(self[...last].drop(while: \.isWhitespace))
  }

  /// A tax class as it is compared: case does not matter, and a space or an underscore is a hyphen.
  public var taxClassKey: String {
    guard !utf8.allSatisfy({ (UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) }) else { return self }
    return lowercased().split { $0.isWhitespace || $0 == "_" || $0 == "-" }.joined(separator: "-")
  }

  /// A title as a handle: `Linen Shirt` is `linen-shirt`.
  public var asHandle: String { lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: "-") }

  /// The candidate that this is most likely a typo of, if any is close.
  public func closestMatch(in candidates: [String]) -> String? {
    let typed = Array(abridged.lowercased().utf8)
    let scored = candidates.map { (name: $0, distance: editDistance(typed, Array($0.lowercased().utf8))) }
    return scored.filter { $0.distance <= Swift.max(2, typed.count / 4) && $0.distance < typed.count }
      .min { $0.distance < $1.distance }?.name
  }
}

private func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
  var row = Array(0...second.count)
  for (line, byte) in first.enumerated() {
    var diagonal = row[0]
    row[0] = line + 1
    for (column, other) in second.enumerated() {
      let cost = min(row[column] + 1, row[column + 1] + 1, diagonal + (byte == other ? 0 : 1))
      diagonal = row[column + 1]
      row[column + 1] = cost
    }
  }
  return row[second.count]
}

extension Unicode.Scalar {
  /// Whether this is a C0 or C1 control character, or delete.
  public var isControl: Bool { value < 0x20 || (0x7F...0x9F).contains(value) }

  /// Asking Unicode's tables is slow, and most text is ASCII.
  var isSpace: Bool { !(0x21...0x7E).contains(value) && properties.isWhitespace }

  var isTabOrLineEnd: Bool { self == "\t" || self == "\n" || self == "\r" }
}

extension UInt8 {
  public var isASCIIDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }
  var isVisibleASCII: Bool { (0x21...0x7E).contains(self) }

  public var isASCIILetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20) }
}

extension [UInt8] {
  /// Two lower-case hex digits for each byte.
  public var hex: String {
    String(unsafeUninitializedCapacity: count * 2) { digits in
      for (index, byte) in enumerated() {
        digits[index * 2] = Self.hexDigit(byte >> 4)
        digits[index * 2 + 1] = Self.hexDigit(byte & 15)
      }
      return count * 2
    }
  }

  private static func hexDigit(_ value: UInt8) -> UInt8 {
    value + (value < 10 ? UInt8(ascii: "0") : UInt8(ascii: "a") - 10)
  }
}

extension Int {
  func padded(to width: Int) -> String {
    let digits = String(self)
    return digits.utf8.count < width ? String(repeating: "0", count: width - digits.utf8.count) + digits : digits
  }
}
