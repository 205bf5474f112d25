/// Splits Swift source into tokens: enough to tell code from comments and strings, with no compiler.
struct Lexer {
  private let bytes: [UInt8]
  private var index: Int = 0
  private var line: Int = 1
  private var tokens: [Token] = []

  /// The code inside a string's interpolations follows that string's token.
  static func tokens(of bytes: [UInt8]) -> [Token] {
    var lexer = Lexer(bytes: bytes)
    _ = lexer.skip("\u{FEFF}")
    while !lexer.isAtEnd { lexer.scan() }
    return lexer.tokens
  }

  private init(bytes: [UInt8]) { self.bytes = bytes }

  private var isAtEnd: Bool { index >= bytes.count }

  private func scalar(at offset: Int = 0) -> Unicode.Scalar {
    Unicode.Scalar(index + offset < bytes.count ? bytes[index + offset] : 0)
  }

  private mutating func advance() {
    if scalar() == "\n" { line += 1 }
    index += 1
  }

  private mutating func skip(_ text: String) -> Bool {
    guard !isAtEnd, bytes[index] == text.utf8.first, bytes[index...].starts(with: text.utf8) else { return false }
    index += text.utf8.count
    return true
  }

  private mutating func scan() {
    if scalar() <= " " || scalar() == "`" { return advance() }
    if bytes[index].isWordByte { return scanWord() }
    if skip("//") {
      while !isAtEnd, scalar() != "\n" { advance() }
      return
    }
    if skip("/*") { return skipBlockComment() }

    var hashCount = 0
    while scalar(at: hashCount) == "#" { hashCount += 1 }
    let hashes = String(repeating: "#", count: hashCount)
    if !isRawStringOfOneQuote(hashes), skip(hashes + "\"\"\"") { return scanString(quote: "\"\"\"", hashes: hashes) }
    if skip(hashes + "\"") { return scanString(quote: "\"", hashes: hashes) }
    if hashCount > 0 || startsBareRegex, skip(hashes + "/") { return skipRegex(hashes: hashes) }

    tokens.append(Token(kind: .punctuation, text: String(scalar()), line: line))
    advance()
  }

  /// `#"""#` looks like the start of a multi-line string, and is not.
  private func isRawStringOfOneQuote(_ hashes: String) -> Bool {
    !hashes.isEmpty && bytes[index...].starts(with: (hashes + "\"\"\"" + hashes).utf8)
  }

  /// A slash where a value is due starts a regular expression; anywhere else it divides.
  private var startsBareRegex: Bool {
    scalar() == "/" && ![" ", ")", ","].contains(scalar(at: 1))
      && ["(", "[", "{", ",", ":", "=", "return", "try", "case"].contains(tokens.last?.code)
  }

  private mutating func scanWord() {
    let start = index
    while !isAtEnd, bytes[index].isWordByte { index += 1 }
    tokens.append(Token(kind: .word, text: String(decoding: bytes[start..<index], as: UTF8.self), line: line))
  }

  private mutating func skipBlockComment() {
    var depth = 1
    while !isAtEnd, depth > 0 {
      if skip("/*") {
        depth += 1
      } else if skip("*/") {
        depth -= 1
      } else {
        advance()
      }
    }
  }

  private mutating func skipRegex(hashes: String) {
    let closing = "/" + hashes
    while !isAtEnd, !skip(closing), !(hashes.isEmpty && scalar() == "\n") {
      _ = skip("\\")
      advance()
    }
  }

  private mutating func scanString(quote: String, hashes: String) {
    let (position, firstLine) = (tokens.count, line)
    let (closing, escape) = (quote + hashes, "\\" + hashes)
    var contents: [UInt8] = []
    while !isAtEnd, !skip(closing), !(quote == "\"" && scalar() == "\n") {
      if !skip(escape) {
        contents.append(bytes[index])
        advance()
      } else if scalar() == "(" {
        // Line breaks are kept, so that a word in the string can be traced to its line.
        let lineBefore = line
        scanInterpolation()
        contents += ("?" + String(repeating: "\n", count: line - lineBefore)).utf8
      } else {
        contents.append(UInt8(ascii: scalar() == "\n" ? "\n" : " "))
        advance()
      }
    }
    tokens.insert(Token(kind: .string, text: String(decoding: contents, as: UTF8.self), line: firstLine), at: position)
  }

  private mutating func scanInterpolation() {
    var depth = 0
    repeat {
      if scalar() == "(" { depth += 1 }
      if scalar() == ")" { depth -= 1 }
      scan()
    } while !isAtEnd && depth > 0
  }
}
