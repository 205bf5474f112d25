#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension [UInt8] {
  /// Converts text to UTF-8 with iconv, since a statically linked Foundation has no Windows-1252.
  ///
  /// It is `nil` if the system lacks the encoding. A unit that cannot be read gives way to what `unreadable` makes of
  /// its first byte.
  func transcoded(from encoding: String, unitBytes: Int, unreadable: (UInt8) -> [UInt8]) -> [UInt8]? {
    guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else { return nil }
    defer { iconv_close(converter) }
    var (result, chunk, left): ([UInt8], [UInt8], Int) = ([], [UInt8](repeating: 0, count: 1 << 16), count)
    while left > 0 {
      var room: Int = chunk.count
      let isStuck: Bool = withUnsafeBytes { source in
        chunk.withUnsafeMutableBytes { target in
          var input = UnsafeMutablePointer(mutating: source.bindMemory(to: CChar.self).baseAddress)?
            .advanced(by: count - left)
          var output = target.bindMemory(to: CChar.self).baseAddress
          return iconv(converter, &input, &left, &output, &room) == -1 && errno != E2BIG
        }
      }
      result += chunk[..<(chunk.count - room)]
      guard isStuck, left > 0 else { continue }
      result += unreadable(self[count - left])
      left -= Swift.max(1, unitBytes)
    }
    return result
  }
}
