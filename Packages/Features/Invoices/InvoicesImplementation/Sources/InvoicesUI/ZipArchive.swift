import Models

/// Writes a ZIP file a member at a time. Nothing is compressed, since PDF files are already.
struct ZipArchive {
  /// Beyond this, the format needs its 64-bit records.
  static let mostMembers: Int = 65_535

  private static let crcTable: [UInt32] = (0..<256).map {
    (0..<8).reduce(UInt32($0)) { crc, _ in crc & 1 == 1 ? 0xEDB8_8320 ^ crc >> 1 : crc >> 1 }
  }

  private var directory: [UInt8] = []
  private var (count, offset): (Int, Int) = (0, 0)

  /// Returns the bytes that come next.
  mutating func add(_ file: Download, dated time: Timestamp) throws(Problem) -> [UInt8] {
    let (bytes, name): ([UInt8], [UInt8]) = (file.bytes, Array(file.name.utf8))
    guard count < Self.mostMembers, offset + bytes.count < Int(UInt32.max) - 1000 else {
      throw Problem(.invalid, say("That is too many for one archive. Choose fewer days."))
    }
    let crc: UInt32 = ~bytes.reduce(UInt32.max) { Self.crcTable[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] ^ $0 >> 8 }
    let date: [Int] = time.description.prefix(10).split(separator: "-").map { Int($0) ?? 0 }
    let day: Int = (date[0] - 1980) << 9 | date[1] << 5 | date[2]
    let facts: [UInt8] =
      Self.short(10, 0, 0, 0, day) + Self.long(Int(crc), bytes.count, bytes.count) + Self.short(name.count, 0)
    directory += Self.long(0x0201_4B50) + Self.short(10) + facts + Self.short(0, 0, 0) + Self.long(0, offset) + name
    let member: [UInt8] = Self.long(0x0403_4B50) + facts + name + bytes
    (count, offset) = (count + 1, offset + member.count)
    return member
  }

  var ending: [UInt8] {
    directory + Self.long(0x0605_4B50) + Self.short(0, 0, count, count) + Self.long(directory.count, offset)
      + Self.short(0)
  }

  private static func short(_ numbers: Int...) -> [UInt8] { littleEndian(numbers, width: 2) }
  private static func long(_ numbers: Int...) -> [UInt8] { littleEndian(numbers, width: 4) }

  private static func littleEndian(_ numbers: [Int], width: Int) -> [UInt8] {
    numbers.flatMap { number in (0..<width).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
  }
}
