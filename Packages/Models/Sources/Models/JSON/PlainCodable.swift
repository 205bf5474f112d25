/// A struct whose `Codable` the compiler writes, with no `CodingKeys` of its own. Saying so lets its JSON be read and
/// written straight from its stored properties, several times faster.
///
/// A debug build also codes each such value through `Codable`, and stops if the two differ.
public protocol PlainCodable: Codable {}

extension Array: PlainCodable where Element: PlainCodable {}
extension String: PlainCodable {}
extension Optional: PlainCodable where Wrapped: PlainCodable {}

extension JSON {
  /// The same as `JSON(encoding: value, absence: absence).serialized`.
  public static func serialize<Value: Encodable>(_ value: Value, absence: Absence = .omitted) throws -> [UInt8] {
    guard let coder = DirectCoder.ifPlain(Value.self) else {
      return try JSON(encoding: value, absence: absence).serialized
    }
    var writer = JSONWriter(absence: absence)
    try withUnsafePointer(to: value) { try coder.write($0, &writer) }
    assert(
      writer.bytes == (try? JSON(encoding: value, absence: absence).serialized), "\(Value.self) is not PlainCodable.")
    return writer.bytes
  }

  /// The same as `JSON(parsing: text).decoded()`.
  public static func deserialize<Value: Decodable>(_ text: String, as type: Value.Type = Value.self) throws -> Value {
    // The direct coder reads only what it would have written. Anything else, and every error, is the general one's.
    guard let value: Value = try? DirectCoder.ifPlain(type)?.value(from: text) else {
      return try JSON(parsing: text).decoded()
    }
    assert(tree(of: value) == tree(of: try? JSON(parsing: text).decoded(as: type)), "\(type) is not PlainCodable.")
    return value
  }

  private static func tree<Value>(of value: Value?) -> JSON? {
    (value as? any Encodable).flatMap { try? JSON(encoding: $0) }
  }
}
