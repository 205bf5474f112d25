import Models

/// One statement. Its text is only ever literals: an interpolated value becomes a bound parameter.
public struct SQL: ExpressibleByStringInterpolation, Sendable {
  /// A piece of a statement, for a driver to spell.
  public enum Part: Sendable {
    case literal(StaticString)
    case value(SQLValue)
    case list([String])
    case keyword(Keyword)
    case identifier(String)
  }

  /// Words that the databases spell differently.
  public enum Keyword: Sendable {
    /// Ends a `SELECT`: locks its rows until the transaction ends.
    case forUpdate
    /// Ends a `SELECT`: locks its rows, and leaves out those that are locked already.
    case skipLocked
    /// The type of a column that numbers its rows, rising and perhaps with gaps, as their primary key.
    case serialKey
    /// The type of a text column that sorts by bytes, whatever the server's locale.
    case sortableText
  }

  /// Builds a statement from a string literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var parts: [Part] = []

    public init(literalCapacity: Int, interpolationCount: Int) { parts.reserveCapacity(interpolationCount * 2 + 1) }

    public mutating func appendLiteral(_ literal: StaticString) { parts.append(.literal(literal)) }
    @inlinable
    public mutating func appendInterpolation(_ value: (some SQLConvertible)?) { bind(value?.sqlValue ?? .null) }

    @usableFromInline
    mutating func bind(_ value: SQLValue) { parts.append(.value(value)) }

    public mutating func appendInterpolation(_ keyword: Keyword) { parts.append(.keyword(keyword)) }
    public mutating func appendInterpolation(sql fragment: SQL) { parts += fragment.parts }

    /// The right side of `IN`, as one parameter however many values there are.
    public mutating func appendInterpolation(list values: some Sequence<some TextValue>) {
      // A key path would be built anew at each call, since this is generic.
      parts.append(.list(values.map { $0.rawValue }))
    }

    /// The right side of `IN`, as one parameter however many values there are.
    public mutating func appendInterpolation(list values: some Sequence<String>) { parts.append(.list(Array(values))) }

    /// A value as JSON text, or `NULL` for `nil`.
    public mutating func appendInterpolation(json value: (some Encodable)?) throws {
      guard let value else { return parts.append(.value(.null)) }
      let text = String(decoding: try JSON.serialize(value), as: UTF8.self)
      parts.append(.value(text == "null" ? .null : .text(text)))
    }

    /// The bytes that some base64 stands for, for a `BYTEA` column.
    public mutating func appendInterpolation(bytesOfBase64 text: SQLValue) {
      parts += [.literal("decode("), .value(text), .literal(", 'base64')")]
    }

    /// A `BYTEA` column, read as base64 with no line ends.
    public mutating func appendInterpolation(base64Of column: String) {
      parts += [.literal("replace(encode("), .identifier(column), .literal(", 'base64'), '\n', '')")]
    }

    /// A table's or column's name, in quotes.
    public mutating func appendInterpolation(identifier name: String) { parts.append(.identifier(name)) }
  }

  public private(set) var parts: [Part]

  public init(stringLiteral literal: StaticString) { parts = [.literal(literal)] }
  public init(stringInterpolation: StringInterpolation) { parts = stringInterpolation.parts }

  /// Appends a fragment.
  public static func += (statement: inout SQL, fragment: SQL) { statement.parts += fragment.parts }
}

extension [SQL] {
  /// The fragments with a separator between them.
  public func joined(separator: SQL) -> SQL {
    var result: SQL = first ?? ""
    for fragment in dropFirst() {
      result += separator
      result += fragment
    }
    return result
  }
}
