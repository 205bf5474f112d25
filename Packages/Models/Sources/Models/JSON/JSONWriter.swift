extension JSON: CustomStringConvertible {
  /// The value as compact UTF-8, on one line.
  public var serialized: [UInt8] {
    var writer = JSONWriter(absence: .omitted)
    writer.write(self)
    return writer.bytes
  }

  public var description: String { String(decoding: serialized, as: UTF8.self) }
}

/// It keeps a buffer of its own, since an array would check that it is unshared at every byte.
struct JSONWriter: ~Copyable {
  let absence: JSON.Absence
  private var buffer: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 4000)
  private var count: Int = 0
  private var encoder: TreeEncoder?

  init(absence: JSON.Absence) { self.absence = absence }

  deinit { buffer.deallocate() }

  var bytes: [UInt8] { Array(UnsafeBufferPointer(rebasing: buffer[..<count])) }

  @inline(__always)
  mutating func append(_ literal: StaticString) {
    append(bytes: UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  @inline(__always)
  mutating func append(bytes: UnsafeBufferPointer<UInt8>) {
    if count + bytes.count > buffer.count { grow(by: bytes.count) }
    UnsafeMutableRawBufferPointer(UnsafeMutableBufferPointer(rebasing: buffer[count...]))
      .copyMemory(from: UnsafeRawBufferPointer(bytes))
    count += bytes.count
  }

  @inline(__always)
  private mutating func append(byte: UInt8) {
    if count == buffer.count { grow(by: 1) }
    buffer[count] = byte
    count += 1
  }

  private mutating func grow(by needed: Int) {
    let larger: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: max(count + needed, count * 2))
    _ = larger.initialize(fromContentsOf: UnsafeBufferPointer(rebasing: buffer[..<count]))
    buffer.deallocate()
    buffer = larger
  }

  mutating func write(encoding value: some Encodable) throws {
    let encoder: TreeEncoder = encoder ?? TreeEncoder(absence: absence)
    self.encoder = encoder
    write(try encoder.json(of: value))
  }

  mutating func write(_ json: JSON) {
    switch json {
    case .null: append("null")
    case .bool(let value): append(value ? "true" : "false")
    case .integer(let value): write(value)
    case .numeral(var text): text.withUTF8 { append(bytes: $0) }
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
    text.withUTF8 { if $0.contains(where: Self.needsEscape) { escape($0) } else { append(bytes: $0) } }
    append("\"")
  }

  private mutating func write(digitsOf number: UInt) {
    if number >= 10 { write(digitsOf: number / 10) }
    append(byte: UInt8(ascii: "0") + UInt8(number % 10))
  }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == 0x7F || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
  }

  private mutating func escape(_ text: UnsafeBufferPointer<UInt8>) {
    for byte in text {
      switch byte {
      case _ where !Self.needsEscape(byte): append(byte: byte)
      case UInt8(ascii: "\""): append("\\\"")
      case UInt8(ascii: "\\"): append("\\\\")
      case UInt8(ascii: "\n"): append("\\n")
      default: for digit in "\\u00\([byte].hex)".utf8 { append(byte: digit) }
      }
    }
  }
}
