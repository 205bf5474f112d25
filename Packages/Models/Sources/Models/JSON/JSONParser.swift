extension JSON {
  /// Parses RFC 8259 strictly: repeated keys, broken UTF-8, and keys or nesting beyond the limits are refused.
  public init(parsing bytes: [UInt8]) throws(Problem) {
    var parser = JSONParser(bytes: bytes)
    self = try parser.document()
  }

  /// Parses text by the rules for bytes.
  public init(parsing text: String) throws(Problem) {
    try self.init(parsing: Array(text.utf8))
  }
}

private struct JSONParser {
  private static let fewMembers: Int = 16
  private static let longestKeyBytes: Int = 1024

  let bytes: [UInt8]
  var offset: Int = 0

  private var next: Unicode.Scalar? { offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil }

  mutating func document() throws(Problem) -> JSON {
    let value = try value(depth: 0)
    skipSpace()
    guard next == nil else { throw failure("there is more after the value") }
    return value
  }

  private mutating func value(depth: Int) throws(Problem) -> JSON {
    skipSpace()
    switch next {
    case "{", "[":
      guard depth < Limits.jsonDepth else { throw failure("it is nested more than \(Limits.jsonDepth) deep") }
      return next == "{" ? try object(depth: depth + 1) : try array(depth: depth + 1)
    case "\"": return .string(try string())
    case "t": return try literal("true", .bool(true))
    case "f": return try literal("false", .bool(false))
    case "n": return try literal("null", .null)
    default: return try number()
    }
  }

  private mutating func object(depth: Int) throws(Problem) -> JSON {
    offset += 1
    var members: [JSON.Member] = []
    var keys: Set<String> = []
    if takeAfterSpace("}") { return .object(members) }
    members.reserveCapacity(4)
    repeat {
      skipSpace()
      guard next == "\"" else { throw failure("expected a key in double quotes") }
      let key = try string()
      guard key.utf8.count <= Self.longestKeyBytes else {
        throw failure("a key is longer than \(Self.longestKeyBytes) bytes")
      }
      guard !key.hasTooManyMarks else { throw failure("a key \(String.marksComplaint)") }
      // A set keeps a large object from taking quadratic time, but costs a small one more than it saves.
      if members.count == Self.fewMembers { keys = Set(members.map { $0.key }) }
      let isNew = members.count < Self.fewMembers ? members.allSatisfy { $0.key != key } : keys.insert(key).inserted
      guard isNew else { throw failure("the key \(key.quoted) is repeated") }
      guard takeAfterSpace(":") else { throw failure("expected a colon") }
      members.append(JSON.Member(key, try value(depth: depth)))
    } while takeAfterSpace(",")
    guard take("}") else { throw failure("expected a comma or a closing brace") }
    return .object(members)
  }

  private mutating func array(depth: Int) throws(Problem) -> JSON {
    offset += 1
    var elements: [JSON] = []
    if takeAfterSpace("]") { return .array(elements) }
    repeat { elements.append(try value(depth: depth)) } while takeAfterSpace(",")
    guard take("]") else { throw failure("expected a comma or a closing bracket") }
    return .array(elements)
  }

  private mutating func literal(_ word: String, _ value: JSON) throws(Problem) -> JSON {
    guard bytes[offset...].starts(with: word.utf8) else { throw failure("expected a value") }
    offset += word.utf8.count
    return value
  }

  private mutating func number() throws(Problem) -> JSON {
    let start = offset
    _ = take("-")
    guard take("0") || takeDigits() else { throw failure("expected a value") }
    if take("."), !takeDigits() { throw failure("expected a digit") }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      guard takeDigits() else { throw failure("expected a digit") }
    }
    let text = String(decoding: bytes[start..<offset], as: UTF8.self)
    return Int(text).map(JSON.integer) ?? .numeral(text)
  }

  private mutating func string() throws(Problem) -> String {
    offset += 1
    var text = ""
    while true {
      let start = offset
      let end = bytes[start...].firstIndex { $0 == 0x22 || $0 == 0x5C || $0 < 0x20 }
      offset = end ?? bytes.count
      let slice = bytes[start..<offset]
      let isASCII = slice.allSatisfy { $0 < 0x80 }
      guard let run = isASCII ? String(decoding: slice, as: UTF8.self) : String(validating: slice, as: UTF8.self) else {
        throw failure("a string is not UTF-8")
      }
      if text.isEmpty { text = run } else { text += run }
      if take("\"") { return text }
      guard take("\\") else {
        throw failure(next == nil ? "a string is not closed" : "a control character in a string is not escaped")
      }
      text.unicodeScalars.append(try escape())
    }
  }

  private mutating func escape() throws(Problem) -> Unicode.Scalar {
    guard let letter = next else { throw failure("a string is not closed") }
    offset += 1
    switch letter {
    case "\"", "\\", "/": return letter
    case "b": return "\u{8}"
    case "f": return "\u{C}"
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "u":
      var value = try codeUnit()
      if (0xD800..<0xDC00).contains(value), take("\\"), take("u") {
        let low = try codeUnit()
        if (0xDC00..<0xE000).contains(low) { value = 0x10000 + (value - 0xD800) << 10 + (low - 0xDC00) }
      }
      guard let scalar = Unicode.Scalar(value) else { throw failure("a string has half of a surrogate pair") }
      return scalar
    default: throw failure("a string has an unknown escape")
    }
  }

  private mutating func codeUnit() throws(Problem) -> Int {
    var value = 0
    for _ in 0..<4 {
      guard let digit = next.flatMap({ Character($0).hexDigitValue }) else { throw failure("expected a hex digit") }
      value = value * 16 + digit
      offset += 1
    }
    return value
  }

  private mutating func takeDigits() -> Bool {
    let start = offset
    while offset < bytes.count, bytes[offset].isASCIIDigit { offset += 1 }
    return offset > start
  }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard next == scalar else { return false }
    offset += 1
    return true
  }

  private mutating func takeAfterSpace(_ scalar: Unicode.Scalar) -> Bool {
    skipSpace()
    return take(scalar)
  }

  private mutating func skipSpace() {
    while take(" ") || take("\n") || take("\r") || take("\t") {}
  }

  private func failure(_ cause: String) -> Problem {
    Problem(.malformed, "The JSON cannot be read at byte \(offset): \(cause).")
  }
}
