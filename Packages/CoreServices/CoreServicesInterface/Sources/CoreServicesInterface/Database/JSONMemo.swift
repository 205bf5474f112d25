import Models
import Synchronization

/// Remembers what a column's JSON decoded to, for rules that every request reads and few change.
///
/// The row is still read each time, and its text is the key, so another daemon's change cannot make this wrong.
public final class JSONMemo<Value: Decodable & Sendable>: Sendable {
  private static var capacityInBytes: Int { 128 << 10 }

  private let known: Mutex<(values: [String: Value], bytes: Int)> = Mutex(([:], 0))

  public init() {}

  /// The same as `row[json: column]`.
  public func value(of column: String, in row: Row) throws -> Value {
    let text: String = try row[column] ?? "null"
    // Strings that differ only in their Unicode form are equal as keys, and must not share a value.
    let key = text.utf8.allSatisfy { $0 < 0x80 } ? text : Array(text.utf8).hex
    if let value = known.withLock({ $0.values[key] }) { return value }
    let value: Value = try row[json: column]
    known.withLock { known in
      if known.bytes > Self.capacityInBytes { known = ([:], 0) }
      known.values[key] = value
      known.bytes += key.utf8.count + 128
    }
    return value
  }
}
