extension JSON: CustomStringConvertible {
  /// The value as compact UTF-8, on one line.
  public var serialized: [UInt8] {
    var writer = JSONWriter(absence: .omitted)
    writer.write(self)
    return writer.bytes
  }

  public var description: String { String(decoding: serialized, as: UTF8.self) }
}

struct JSONWriter {
  let absence: JSON.Absence
  var bytes: [UInt8] = []
  private lazy var encoder: TreeEncoder = TreeEncoder(absence: absence)

  init(absence: JSON.Absence) {
    self.absence = absence
    bytes.reserveCapacity(1000)
  }

  @inline(__always)
  mutating func append(_ literal: StaticString) {
    literal.withUTF8Buffer { if $0.count == 1 { bytes.append($0[0]) } else { bytes += $0 } }
  }

  mutating func write(encoding value: some Encodable) throws { write(try encoder.json(of: value)) }

  mutating func write(_ json: JSON) {
    switch json {
    case .null: append("null")
    case .bool(let value): append(value ? "true" : "false")
    case .integer(let value): write(value)
    case .numeral(let text): bytes += text.utf8
    case .string(let text): write(text)
    case .bytes(let upload): write(upload.count)
    case .array(let elements):
      append("[")
      for index in elements.indices {
        if index > 0 { append(",") }
        write(elements[index])
      }
      append("]")
    case .object(let members):
      append("{")
      for index in members.indices {
        if index > 0 { append(",") }
        write(members[index].key)
        append(":")
        write(members[index].value)
      }
      append("}")
    }
  }

  mutating func write(_ integer: Int) {
    if integer < 0 { append("-") }
    write(digitsOf: integer.magnitude)
  }

  mutating func write(_ text: String) {
    var text = text
    append("\"")
    text.withUTF8 { if $0.contains(where: Self.needsEscape) { escape($0) } else { bytes += $0 } }
    append("\"")
  }

  private mutating func write(digitsOf number: UInt) {
    if number >= 10 { write(digitsOf: number / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == 0x7F || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
  }

  private mutating func escape(_ text: UnsafeBufferPointer<UInt8>) {
    for byte in text {
      switch byte {
      case _ where !Self.needsEscape(byte): bytes.append(byte)
      case UInt8(ascii: "\""): append("\\\"")
      case UInt8(ascii: "\\"): append("\\\\")
      case UInt8(ascii: "\n"): append("\\n")
      default: bytes += "\\u00\([byte].hex)".utf8
      }
    }
  }
}
