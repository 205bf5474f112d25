import CZlib

/// What zlib does in one call.
package enum Zlib {
  /// It is `nil` only if memory ran out.
  package static func deflate(_ bytes: [UInt8]) -> [UInt8]? {
    var length: uLong = compressBound(uLong(bytes.count))
    var deflated: [UInt8] = [UInt8](repeating: 0, count: Int(length))
    guard compress2(&deflated, &length, bytes, uLong(bytes.count), Z_BEST_SPEED) == Z_OK else { return nil }
    return Array(deflated.prefix(Int(length)))
  }

  package static func inflate(_ deflated: [UInt8], to count: Int) -> [UInt8]? {
    var (bytes, length): ([UInt8], uLong) = ([UInt8](repeating: 0, count: count), uLong(count))
    return uncompress(&bytes, &length, deflated, uLong(deflated.count)) == Z_OK ? bytes : nil
  }

  /// Two quick sums and the length, which tell a change but would not stop a forger.
  package static func fingerprint(of bytes: [UInt8]) -> String {
    let sums: [uLong] = [crc32_z(0, bytes, bytes.count), adler32_z(1, bytes, bytes.count), uLong(bytes.count)]
    return sums.map { String($0, radix: 36) }.joined(separator: "-")
  }
}
