extension JSON {
  /// Parses RFC 8259 strictly: repeated keys, broken UTF-8, and keys or nesting beyond the limits are refused.
  public init(parsing bytes: [UInt8]) throws(Problem) {
    self = try bytes.withUnsafeBufferPointer(JSONParser.document).get()
  }

  /// Parses text by the rules for bytes.
  public init(parsing text: String) throws(Problem) {
    var text = text
    self = try text.withUTF8(JSONParser.document).get()
  }
}

struct JSONParser {
  private static let fewMembers: Int = 16
  private static let longestKeyBytes: Int = 1024

  private let bytes: UnsafeBufferPointer<UInt8>
  private var offset: Int = 0
  private var depth: Int = 0

  init(bytes: UnsafeBufferPointer<UInt8>) { self.bytes = bytes }

  var isAtEnd: Bool { offset >= bytes.count }
  private var next: Unicode.Scalar? { isAtEnd ? nil : Unicode.Scalar(bytes[offset]) }

  static func document(_ bytes: UnsafeBufferPointer<UInt8>) -> Result<JSON, Problem> {
    var parser = JSONParser(bytes: bytes)
    return Result { () throws(Problem) in
      let value = try parser.value()
      parser.skipSpace()
      guard parser.isAtEnd else { throw parser.failure("there is more after the value") }
      return value
    }
  }

  mutating func descend() throws(Problem) {
    guard depth < Limits.jsonDepth else { throw failure("it is nested more than \(Limits.jsonDepth) deep") }
    depth += 1
  }

  mutating func ascend() { depth -= 1 }

  mutating func value() throws(Problem) -> JSON {
    skipSpace()
    switch next {
    case "{", "[":
      try descend()
      defer { ascend() }
      return next == "{" ? try object() : try array()
    case "\"": return .string(try string())
    case "t": return try literal("true", .bool(true))
    case "f": return try literal("false", .bool(false))
    case "n": return try literal("null", .null)
    default: return try number()
    }
  }

  mutating func quotedString() throws(Problem) -> String {
    guard next == "\"" else { throw failure("expected a string") }
    return try string()
  }

  @inline(__always)
  mutating func take(literal: StaticString) -> Bool { literal.withUTF8Buffer { take(all: $0) } }

  /// Takes all of it or nothing.
  @inline(__always)
  mutating func take(all wanted: UnsafeBufferPointer<UInt8>) -> Bool {
    guard bytes.count - offset >= wanted.count, wanted.indices.allSatisfy({ bytes[offset + $0] == wanted[$0] }) else {
      return false
    }
    offset += wanted.count
    return true
  }

  private mutating func object() throws(Problem) -> JSON {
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
      members.append(JSON.Member(key, try value()))
    } while takeAfterSpace(",")
    guard take("}") else { throw failure("expected a comma or a closing brace") }
    return .object(members)
  }

  private mutating func array() throws(Problem) -> JSON {
    offset += 1
    var elements: [JSON] = []
    if takeAfterSpace("]") { return .array(elements) }
    repeat { elements.append(try value()) } while takeAfterSpace(",")
    guard take("]") else { throw failure("expected a comma or a closing bracket") }
    return .array(elements)
  }

  private mutating func literal(_ word: StaticString, _ value: JSON) throws(Problem) -> JSON {
    guard take(literal: word) else { throw failure("expected a value") }
    return value
  }

  mutating func number() throws(Problem) -> JSON {
    let start = offset
    _ = take("-")
    guard take("0") || takeDigits() else { throw failure("expected a value") }
    if take("."), !takeDigits() { throw failure("expected a digit") }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      guard takeDigits() else { throw failure("expected a digit") }
    }
    let written = UnsafeBufferPointer(rebasing: bytes[start..<offset])
    // Too short to overflow.
    if written.count <= 18, written.allSatisfy({ $0.isASCIIDigit }) {
      return .integer(written.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) })
    }
    let text = String(decoding: written, as: UTF8.self)
    return Int(text).map(JSON.integer) ?? .numeral(text)
  }

  private mutating func string() throws(Problem) -> String {
    offset += 1
    var text = ""
    while true {
      let start = offset
      var isASCII = true
      while !isAtEnd, case let byte = bytes[offset], byte != 0x22, byte != 0x5C, byte >= 0x20 {
        isASCII = isASCII && byte < 0x80
        offset += 1
      }
      let slice = UnsafeBufferPointer(rebasing: bytes[start..<offset])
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
