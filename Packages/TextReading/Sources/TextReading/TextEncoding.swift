/// The encodings in which spreadsheets save text.
public enum TextEncoding: Equatable, Sendable {
  case utf8, windows1252
  case utf16(isBigEndian: Bool)

  public init(of bytes: [UInt8]) {
    // Without a mark, UTF-16 shows in the zero halves of the header's letters.
    let zeros = bytes.prefix(512).enumerated().filter { $0.element == 0 }.map(\.offset)
    if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) {
      self = .utf16(isBigEndian: bytes[0] == 0xFE)
    } else if zeros.count * 4 > min(bytes.count, 512) {
      self = .utf16(isBigEndian: zeros.count { $0.isMultiple(of: 2) } * 2 > zeros.count)
    } else {
      self = bytes.starts(with: [0xEF, 0xBB, 0xBF]) || Self.isMostlyUTF8(bytes) ? .utf8 : .windows1252
    }
  }

  /// The text as UTF-8. What was damaged stays invalid, so that the cell which holds it can be named.
  public func decode(_ bytes: [UInt8]) -> [UInt8] {
    switch self {
    case .utf8: bytes
    // The five bytes that it leaves undefined stand for themselves, as in a browser.
    case .windows1252: bytes.transcoded(from: "CP1252", unitBytes: 1) { Array(Unicode.Scalar($0).utf8) } ?? bytes
    case .utf16(let isBigEndian):
      bytes.transcoded(from: isBigEndian ? "UTF-16BE" : "UTF-16LE", unitBytes: 2) { _ in [0xFF] } ?? bytes
    }
  }

  /// One bad byte among good sequences is damage, and reading it all as Windows-1252 would spoil the rest.
  private static func isMostlyUTF8(_ bytes: [UInt8]) -> Bool {
    var (iterator, decoder, balance) = (bytes.makeIterator(), UTF8(), 0)
    while true {
      switch decoder.decode(&iterator) {
      case .scalarValue(let scalar): if !scalar.isASCII { balance += 1 }
      case .error: balance -= 1
      case .emptyInput: return balance >= 0
      }
    }
  }
}
