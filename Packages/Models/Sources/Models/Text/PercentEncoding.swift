extension String {
  /// The string as one segment of a path or one value of a query.
  public var percentEncoded: String {
    // A segment of only dots would be read as "this folder" or "the one above".
    let keepsDots = utf8.contains { $0 != UInt8(ascii: ".") }
    func isPlain(_ byte: UInt8) -> Bool {
      switch Unicode.Scalar(byte) {
      case "-", "_", "~": true
      case ".": keepsDots
      default: byte.isASCIILetter || byte.isASCIIDigit
      }
    }
    if utf8.allSatisfy(isPlain) { return self }
    return utf8.map { isPlain($0) ? String(Unicode.Scalar($0)) : "%" + [$0].hex.uppercased() }.joined()
  }

  /// Decodes part of a URL; `nil` if an escape is broken or the result is not UTF-8.
  @inlinable
  public init?(percentEncoded encoded: some Sequence<UInt8>, plusIsSpace: Bool = false) {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(encoded.underestimatedCount)
    var input = encoded.makeIterator()
    func digit() -> Int? { input.next().flatMap { Character(Unicode.Scalar($0)).hexDigitValue } }
    while let byte = input.next() {
      if byte == UInt8(ascii: "%") {
        guard let high = digit(), let low = digit() else { return nil }
        bytes.append(UInt8(high * 16 + low))
      } else {
        bytes.append(plusIsSpace && byte == UInt8(ascii: "+") ? UInt8(ascii: " ") : byte)
      }
    }
    if bytes.allSatisfy({ $0 < 0x80 }) {
      self.init(decoding: bytes, as: UTF8.self)
    } else {
      self.init(validating: bytes, as: UTF8.self)
    }
  }
}
