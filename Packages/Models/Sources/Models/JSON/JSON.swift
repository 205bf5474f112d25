/// A JSON value that keeps the order of its members and never holds a floating-point number.
public enum JSON: Equatable, Sendable {
  case null
  case bool(Bool)
  case integer(Int)
  /// A fraction, an exponent or an integer beyond 64 bits, exactly as it was written.
  case numeral(String)
  case string(String)
  case array([JSON])
  case object([Member])
  /// An ``Upload``, which travels beside the JSON. It is written as its length.
  case bytes([UInt8])

  /// One key of an object, with its value.
  public struct Member: Equatable, Sendable {
    public var key: String
    public var value: JSON

    public init(_ key: String, _ value: JSON) {
      self.key = key
      self.value = value
    }
  }

  /// An object's value for a key. Assigning `nil` removes the key; assigning to a non-object makes one.
  public subscript(key: String) -> JSON? {
    get { members?.first { $0.key == key }?.value }
    set {
      /// An object's members, or `nil` for any other value.
      var members = members ?? []
      let index = members.firstIndex { $0.key == key } ?? members.endIndex
      members.replaceSubrange(index..<min(index + 1, members.endIndex), with: newValue.map { [Member(key, $0)] } ?? [])
      self = .object(members)
    }
  }

  public var members: [Member]? { if case .object(let members) = self { members } else { nil } }
  /// An array's elements, or `nil` for any other value.
  public var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }
  /// The text, if this is a string.
  public var string: String? { if case .string(let string) = self { string } else { nil } }
  /// The number, if this is an integer.
  public var integer: Int? { if case .integer(let integer) = self { integer } else { nil } }
  /// The flag, if this is `true` or `false`.
  public var bool: Bool? { if case .bool(let bool) = self { bool } else { nil } }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral,
  ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  public init(stringLiteral value: String) { self = .string(value) }
  public init(integerLiteral value: Int) { self = .integer(value) }
  public init(booleanLiteral value: Bool) { self = .bool(value) }
  public init(arrayLiteral elements: JSON...) { self = .array(elements) }
  public init(dictionaryLiteral elements: (String, JSON)...) { self = .object(elements.map(Member.init)) }
}

/// JSON of any shape, as a field of a reply.
public struct Document: Scalar, Equatable {
  public static let schema: Schema = .document

  public var json: JSON

  public init(json: JSON) {
    self.json = json
  }

  /// A reply as the API shows it.
  public init(showing reply: some Encodable) throws { json = try JSON(encoding: reply, absence: .null) }

  // JSON's own coding carries it as it is. Any other coder gets its text.
  public init(from decoder: any Decoder) throws { json = try JSON(parsing: String(from: decoder)) }
  public func encode(to encoder: any Encoder) throws { try json.description.encode(to: encoder) }
}
