extension JSON {
  /// Reads a value and ignores unknown keys. Requests are checked against their ``Schema`` first.
  public func decoded<Value: Decodable>(as type: Value.Type = Value.self) throws -> Value {
    type == Document.self || type == Upload.self ? try carriedWhole() : try Value(from: TreeDecoder(json: self))
  }

  /// Inlined, its casts would make every other value look up an optional type too.
  @inline(never)
  private func carriedWhole<Value: Decodable>() throws -> Value {
    if case .bytes(let bytes) = self, let value = Upload(bytes: bytes) as? Value { return value }
    return try Document(json: self) as? Value ?? Value(from: TreeDecoder(json: self))
  }

  fileprivate var isNull: Bool { if case .null = self { true } else { false } }

  fileprivate func require<Value>(_ value: Value?) throws -> Value {
    guard let value else { throw mismatch(Value.self) }
    return value
  }

  fileprivate func mismatch(_ type: Any.Type) -> DecodingError {
    .typeMismatch(type, .init(codingPath: [], debugDescription: "The JSON does not hold \(type)."))
  }
}

private struct TreeDecoder: Decoder, SingleValueDecodingContainer {
  let json: JSON
  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    guard let members = json.members else { throw json.mismatch([String: JSON].self) }
    return KeyedDecodingContainer(Keyed(members: members))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    guard let elements = json.elements else { throw json.mismatch([JSON].self) }
    return Unkeyed(elements: elements)
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }
  func decodeNil() -> Bool { json.isNull }
  func decode(_ type: String.Type) throws -> String { try json.require(json.string) }
  func decode(_ type: Int.Type) throws -> Int { try json.require(json.integer) }
  func decode(_ type: Bool.Type) throws -> Bool { try json.require(json.bool) }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    // Any other number would hand itself back to this container for ever.
    guard type == Int.self || !(type is any Numeric.Type) else { throw json.mismatch(type) }
    return try json.decoded()
  }
}

private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let members: [JSON.Member]
  var codingPath: [any CodingKey] { [] }
  var allKeys: [Key] { members.compactMap { Key(stringValue: $0.key) } }

  func contains(_ key: Key) -> Bool { find(key) != nil }
  func decodeNil(forKey key: Key) throws -> Bool { try require(key).isNull }
  func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value { try require(key).decoded() }

  func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
    guard let json = find(key), !json.isNull || type is any Clearable.Type else { return nil }
    return try json.decoded(as: type)
  }

  func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<Nested> {
    try superDecoder(forKey: key).container(keyedBy: type)
  }
  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
    try superDecoder(forKey: key).unkeyedContainer()
  }
  func superDecoder() -> any Decoder { TreeDecoder(json: JSON.object(members)["super"] ?? .null) }
  func superDecoder(forKey key: Key) throws -> any Decoder { TreeDecoder(json: try require(key)) }

  private func find(_ key: Key) -> JSON? {
    let name = key.stringValue
    for index in members.indices where members[index].key.isSpelled(as: name) { return members[index].value }
    return nil
  }

  private func require(_ key: Key) throws -> JSON {
    guard let json = find(key) else {
      throw DecodingError.keyNotFound(key, .init(codingPath: [], debugDescription: "\(key.stringValue) is missing."))
    }
    return json
  }
}

extension String {
  /// Most keys differ in length, which is quicker to see than that they differ.
  fileprivate func isSpelled(as other: String) -> Bool { utf8.count == other.utf8.count && self == other }
}

private struct Unkeyed: UnkeyedDecodingContainer {
  let elements: [JSON]
  var currentIndex: Int = 0
  var codingPath: [any CodingKey] { [] }
  var count: Int? { elements.count }
  var isAtEnd: Bool { currentIndex >= elements.count }

  mutating func decodeNil() -> Bool {
    guard !isAtEnd, elements[currentIndex] == .null else { return false }
    currentIndex += 1
    return true
  }

  mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next().decoded() }
  mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested> {
    try superDecoder().container(keyedBy: type)
  }
  mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
    try superDecoder().unkeyedContainer()
  }
  mutating func superDecoder() throws -> any Decoder { TreeDecoder(json: try next()) }

  private mutating func next() throws -> JSON {
    guard !isAtEnd else { throw JSON.array(elements).mismatch(JSON.self) }
    defer { currentIndex += 1 }
    return elements[currentIndex]
  }
}
