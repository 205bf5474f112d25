import CommandOptions

/// One word of a line, without its quotes.
struct Word: Equatable {
  var text: String
  /// Whether any of it was in quotes, which makes `null` mere text.
  var isQuoted: Bool = false
}

/// Splits a line into words, much as a shell does.
///
/// A quote opens only where a word, value or list item starts, so `name=O'Brien` needs none. A value that starts with
/// `[` or `{` runs to its closing bracket, untouched.
struct WordScanner {
  private var rest: ArraySlice<UInt8>

  static func words(in line: String) throws(UsageError) -> [Word] {
    var scanner = WordScanner(rest: Array(line.utf8)[...])
    var words: [Word] = []
    while let word = try scanner.next() { words.append(word) }
    return words
  }

  private mutating func next() throws(UsageError) -> Word? {
    rest = rest.drop { $0.isAny(of: " \t\r") }
    guard !rest.isEmpty else { return nil }
    var bytes: [UInt8] = []
    var (isQuoted, mayOpenQuote, hasValue) = (false, true, false)
    while let byte = rest.popFirst(), !byte.isAny(of: " \t\r") {
      if mayOpenQuote, byte.isAny(of: "\"'") {
        bytes += try quoted(until: byte)
        isQuoted = true
      } else if byte.isAny(of: "\\"), let escaped = rest.first, escaped.isAny(of: " \"'\\") {
        bytes.append(rest.removeFirst())
        mayOpenQuote = escaped.isAny(of: "\"'")
      } else {
        bytes.append(byte)
        mayOpenQuote = byte.isAny(of: "=,")
        if byte.isAny(of: "="), !hasValue {
          hasValue = true
          if rest.first?.isAny(of: "[{") == true { bytes += try bracketed() }
        }
      }
    }
    return Word(text: String(decoding: bytes, as: UTF8.self), isQuoted: isQuoted)
  }

  private mutating func quoted(until quote: UInt8) throws(UsageError) -> [UInt8] {
    var bytes: [UInt8] = []
    while let byte = rest.popFirst() {
      if byte == quote { return bytes }
      if quote.isAny(of: "\""), byte.isAny(of: "\\"), rest.first?.isAny(of: "\"\\nt") == true {
        let escaped = rest.removeFirst()
        bytes.append(escaped.isAny(of: "n") ? 0x0A : escaped.isAny(of: "t") ? 0x09 : escaped)
      } else {
        bytes.append(byte)
      }
    }
    throw UsageError("A \(Unicode.Scalar(quote)) is never closed.")
  }

  private mutating func bracketed() throws(UsageError) -> [UInt8] {
    var bytes: [UInt8] = []
    var (depth, isInString) = (0, false)
    while let byte = rest.popFirst() {
      bytes.append(byte)
      if byte.isAny(of: "\"") {
        isInString.toggle()
      } else if isInString {
        if byte.isAny(of: "\\"), let escaped = rest.popFirst() { bytes.append(escaped) }
      } else {
        depth += byte.isAny(of: "[{") ? 1 : byte.isAny(of: "]}") ? -1 : 0
        if depth == 0 { return bytes }
      }
    }
    throw UsageError("A [ or { is never closed. If it is part of a text, put the value in quotes.")
  }
}

extension UInt8 {
  func isAny(of characters: String) -> Bool { characters.utf8.contains(self) }
}

extension String {
  /// What stands before and after the first `separator`, if there is one.
  func split(atFirst separator: Unicode.Scalar) -> (before: String, after: String)? {
    guard let index = unicodeScalars.firstIndex(of: separator) else { return nil }
    return (String(unicodeScalars[..<index]), String(unicodeScalars[index...].dropFirst()))
  }

  /// The string as a value that ``WordScanner`` reads back.
  var asTyped: String {
    guard isEmpty || self == "null" || utf8.contains(where: { $0.isAny(of: " \"'\\[{") }) else { return self }
    return "\"" + unicodeScalars.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : String($0) }.joined() + "\""
  }
}
