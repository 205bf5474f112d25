/// A file that never changes, and that is read a part at a time, as fast as the browser takes it.
public struct LargeFile: Sendable {
  let type: String
  let size: Int
  let isLasting: Bool
  /// With one, it is a download, and is not cached.
  public var name: String?
  let first: [UInt8]
  let part: @Sendable (Int) async throws -> [UInt8]

  /// `part` is asked for 1, 2 and so on, until `size` bytes have been sent. None may be empty.
  /// One that only stands in for another is not lasting, and is cached for a minute.
  public init(
    type: String, size: Int, isLasting: Bool = true, startingWith first: [UInt8],
    part: @escaping @Sendable (Int) async throws -> [UInt8]
  ) {
    self.type = type
    self.size = size
    self.isLasting = isLasting
    self.first = first
    self.part = part
  }
}
