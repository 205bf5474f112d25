/// A file that never changes, and that is read a part at a time, as fast as the browser takes it.
public struct LargeFile: Sendable {
  let type: String
  let size: Int
  let first: [UInt8]
  let part: @Sendable (Int) async throws -> [UInt8]

  /// `part` is asked for 1, 2 and so on, until `size` bytes have been sent. None may be empty.
  public init(
    type: String, size: Int, startingWith first: [UInt8], part: @escaping @Sendable (Int) async throws -> [UInt8]
  ) {
    self.type = type
    self.size = size
    self.first = first
    self.part = part
  }
}
