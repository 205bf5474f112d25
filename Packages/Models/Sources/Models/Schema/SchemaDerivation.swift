import Synchronization

extension Schema {
  /// The schema of a type, learned by watching what its `Decodable` conformance asks for.
  ///
  /// - Throws: If the type is not built of structs, arrays, dictionaries and scalars, or describes a field that it lacks.
  public init<Value: Decodable>(of type: Value.Type) throws { try self.init(of: type) { try probe(type).schema } }

  /// The same for a struct that describes its fields. Knowing that, it asks the runtime nothing: each first question
  /// about a type searches every conformance in the program, which would be most of the daemon's start.
  public init<Value: FieldsDescribed>(of type: Value.Type) throws {
    try self.init(of: type) { try probeStruct(type, fields: Value.fields).schema }
  }

  private init(of type: Any.Type, deriving derive: () throws -> Schema) throws {
    if let known = Self.cache.withLock({ $0[ObjectIdentifier(type)] }) {
      self = known
    } else {
      let schema = try derive()
      Self.cache.withLock { $0[ObjectIdentifier(type)] = schema }
      self = schema
    }
  }

  private static let cache: Mutex<[ObjectIdentifier: Schema]> = Mutex([:])

  /// A value that decodes as this shape.
  fileprivate var sample: JSON {
    switch self {
    case .boolean: false
    case .integer, .money: 0
    case .text(let rule): .string(rule.format?.example ?? rule.choices.first ?? "")
    case .list: []
    case .map, .document: [:]
    case .upload: .bytes([])
    case .object(_, let properties): .object(properties.map { JSON.Member($0.name, $0.schema.sample) })
    }
  }
}

struct UnsupportedType: Error, CustomStringConvertible {
  let description: String
}

/// A generic container, whose schema depends on what it holds.
protocol SchemaContainer {
  static func schema() throws -> Schema
}

/// A generic struct with properties that only some of its uses fill.
protocol SchemaTrimming {
  static var unusedProperties: [String] { get }
}

extension String: Scalar {
  public static var schema: Schema { .text(TextRule()) }
}

extension Int: Scalar {
  public static var schema: Schema { .integer(-Limits.amount...Limits.amount) }
}

extension Bool: Scalar {
  public static var schema: Schema { .boolean }
}

extension Array: SchemaContainer where Element: Decodable {
  static func schema() throws -> Schema { .list(try Schema(of: Element.self), count: 0...250) }
}

extension Dictionary: SchemaContainer where Key: Scalar, Value: Decodable {
  static func schema() throws -> Schema {
    guard case .text(var keys) = Key.schema else { throw UnsupportedType(description: "\(Key.self) is not text.") }
    keys.length = 1...64
    return .map(keys: keys, values: try Schema(of: Value.self), count: 0...250)
  }
}

private func probe<Value: Decodable>(_ type: Value.Type) throws -> (schema: Schema, sample: Value) {
  if let schema = try (type as? any Scalar.Type)?.schema ?? (type as? any SchemaContainer.Type)?.schema() {
    return (schema, try schema.sample.decoded())
  }
  return try probeStruct(type, fields: (type as? any FieldsDescribed.Type)?.fields ?? [])
}

private func probeStruct<Value: Decodable>(_ type: Value.Type, fields: [Field]) throws -> (
  schema: Schema, sample: Value
) {
  let recorder = PropertyRecorder(typeName: schemaName(of: type))
  let sample = try Value(from: recorder)
  var properties = recorder.properties
  // The cast is slow, so only a type that could need it is asked.
  if properties.last?.name == "facets", let unused = (type as? any SchemaTrimming.Type)?.unusedProperties {
    properties.removeAll { unused.contains($0.name) }
  }
  for field in fields {
    guard let index = properties.firstIndex(where: { $0.name == field.name }) else {
      throw UnsupportedType(description: "\(type) describes the field \(field.name), which it does not have.")
    }
    properties[index].summary = field.summary
    properties[index].schema = field.limits.reduce(properties[index].schema) { $0.limited(by: $1) }
  }
  return (.object(name: recorder.typeName, properties: properties), sample)
}

/// `CartInterface.Cart.Line` is `CartLine`, and `Models.Page<OrdersInterface.Order>` is `OrderPage`.
private func schemaName(of type: Any.Type) -> String {
  // `String(reflecting:)` gives the same text, after several slow casts.
  _typeName(type, qualified: true).split { $0 == "<" || $0 == ">" }.reversed()
    .flatMap { $0.split(separator: ".").dropFirst() }.joined()
}

private final class PropertyRecorder: Decoder {
  let typeName: String
  var properties: [Schema.Property] = []
  var optionalNames: Set<String> = []
  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }
  var unsupported: UnsupportedType { UnsupportedType(description: "\(typeName) must be a plain struct or a Scalar.") }

  init(typeName: String) { self.typeName = typeName }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
    KeyedDecodingContainer(Keyed(recorder: self))
  }
  func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw unsupported }
  func singleValueContainer() throws -> any SingleValueDecodingContainer { throw unsupported }
}

private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let recorder: PropertyRecorder
  var codingPath: [any CodingKey] { [] }
  var allKeys: [Key] { [] }

  func contains(_ key: Key) -> Bool { true }

  // Only an optional property is asked whether it is null.
  func decodeNil(forKey key: Key) -> Bool {
    recorder.optionalNames.insert(key.stringValue)
    return false
  }

  func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
    let (schema, sample) = try probe(type)
    let isOptional = recorder.optionalNames.contains(key.stringValue)
    recorder.properties.append(
      Schema.Property(
        name: key.stringValue, summary: "", schema: schema,
        isRequired: !isOptional, isClearable: isOptional && type is any Clearable.Type))
    return sample
  }

  func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<Nested> {
    throw recorder.unsupported
  }
  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer { throw recorder.unsupported }
  func superDecoder() throws -> any Decoder { throw recorder.unsupported }
  func superDecoder(forKey key: Key) throws -> any Decoder { throw recorder.unsupported }
}
