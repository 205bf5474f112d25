extension JSON {
  /// What becomes of a property that is `nil`.
  public enum Absence: Sendable {
    /// Left out, as in requests and stored rows.
    case omitted
    /// Written as `null`, as in replies, so that an object always has the same keys.
    case null
  }

  /// The JSON form of a value. Properties keep their order and dictionaries are sorted, so it is repeatable.
  public init<Value: Encodable>(encoding value: Value, absence: Absence = .omitted) throws {
    self = try TreeEncoder(absence: absence).json(of: value)
  }
}

/// Encodes one value after another. There is one for each level of depth, so most values allocate nothing.
final class TreeEncoder: Encoder {
  enum Shape { case single, list, record, dictionary }

  let absence: JSON.Absence
  private var shape: Shape = .record
  var single: JSON = .null
  private var members: [JSON.Member] = []
  /// Containers that are still being filled, by the index of the member that each will become.
  private var nested: [(index: Int, encoder: TreeEncoder)] = []
  lazy var deeper: TreeEncoder = TreeEncoder(absence: absence)

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }
  var count: Int { members.count }

  init(absence: JSON.Absence) { self.absence = absence }

  func json<Value: Encodable>(of value: Value) throws -> JSON {
    if Value.self == Upload.self, let value = value as? Upload { return .bytes(value.bytes) }
    if Value.self == Document.self, let value = value as? Document { return value.json }
    shape = .record
    // What an encoding that threw has left.
    if !members.isEmpty { (members, nested) = ([], []) }
    try value.encode(to: self)
    return takeResult()
  }

  private func takeResult() -> JSON {
    if shape == .single { return single }
    while let (index, encoder) = nested.popLast() { members[index].value = encoder.takeResult() }
    defer { members = [] }
    switch shape {
    case .list: return .array(members.map { $0.value })
    case .dictionary: return .object(members.sorted { $0.key < $1.key })
    default: return .object(members)
    }
  }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
    // Only a dictionary's key type accepts a key that nobody declared.
    shape = Key(intValue: 0) == nil ? .record : .dictionary
    return KeyedEncodingContainer(Keyed(encoder: self))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    shape = .list
    return Unkeyed(encoder: self)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer {
    (shape, single) = (.single, .null)
    return Single(encoder: self)
  }

  func append(_ json: JSON, as key: String = "") {
    if members.isEmpty { members.reserveCapacity(shape == .record ? 16 : 4) }
    members.append(JSON.Member(key, json))
  }

  func nest(as key: String = "") -> TreeEncoder {
    let encoder = TreeEncoder(absence: absence)
    nested.append((members.count, encoder))
    append(.null, as: key)
    return encoder
  }
}

private struct Keyed<Key: CodingKey>: KeyedEncodingContainerProtocol {
  let encoder: TreeEncoder
  var codingPath: [any CodingKey] { [] }

  func encodeNil(forKey key: Key) { put(.null, key) }
  func encode(_ value: String, forKey key: Key) { put(.string(value), key) }
  func encode(_ value: Int, forKey key: Key) { put(.integer(value), key) }
  func encode(_ value: Bool, forKey key: Key) { put(.bool(value), key) }
  func encode(_ value: some Encodable, forKey key: Key) throws { put(try encoder.deeper.json(of: value), key) }
  func encodeIfPresent(_ value: String?, forKey key: Key) { put(value.map(JSON.string), key) }
  func encodeIfPresent(_ value: Int?, forKey key: Key) { put(value.map(JSON.integer), key) }
  func encodeIfPresent(_ value: Bool?, forKey key: Key) { put(value.map(JSON.bool), key) }

  func encodeIfPresent<Value: Encodable>(_ value: Value?, forKey key: Key) throws {
    if let value { try encode(value, forKey: key) } else if Value.self != Facets.self { put(nil, key) }
  }

  func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedEncodingContainer<Nested> {
    superEncoder(forKey: key).container(keyedBy: type)
  }

  func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
    superEncoder(forKey: key).unkeyedContainer()
  }

  func superEncoder() -> any Encoder { encoder.nest(as: "super") }
  func superEncoder(forKey key: Key) -> any Encoder { encoder.nest(as: key.stringValue) }

  private func put(_ json: JSON?, _ key: Key) {
    if let json = json ?? (encoder.absence == .null ? .null : nil) { encoder.append(json, as: key.stringValue) }
  }
}

private struct Unkeyed: UnkeyedEncodingContainer {
  let encoder: TreeEncoder
  var codingPath: [any CodingKey] { [] }
  var count: Int { encoder.count }

  func encodeNil() { encoder.append(.null) }
  func encode(_ value: some Encodable) throws { encoder.append(try encoder.deeper.json(of: value)) }

  func nestedContainer<Nested>(keyedBy type: Nested.Type) -> KeyedEncodingContainer<Nested> {
    encoder.nest().container(keyedBy: type)
  }

  func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { encoder.nest().unkeyedContainer() }
  func superEncoder() -> any Encoder { encoder.nest() }
}

private struct Single: SingleValueEncodingContainer {
  let encoder: TreeEncoder
  var codingPath: [any CodingKey] { [] }

  func encodeNil() { encoder.single = .null }
  func encode(_ value: String) { encoder.single = .string(value) }
  func encode(_ value: Int) { encoder.single = .integer(value) }
  func encode(_ value: Bool) { encoder.single = .bool(value) }

  func encode<Value: Encodable>(_ value: Value) throws {
    // Any other number would hand itself back to this container for ever.
    guard Value.self == Int.self || !(Value.self is any Numeric.Type) else {
      throw EncodingError.invalidValue(value, .init(codingPath: [], debugDescription: "Numbers must be Int."))
    }
    encoder.single = try encoder.deeper.json(of: value)
  }
}
