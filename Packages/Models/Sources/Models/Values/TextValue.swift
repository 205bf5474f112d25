/// A string with a type of its own, so that one kind of name cannot be passed for another.
public protocol TextValue: Scalar, RawRepresentable<String>, Hashable, Comparable, CodingKeyRepresentable,
  ExpressibleByStringLiteral, CustomStringConvertible
{
  init(rawValue: String)
}

extension TextValue {
  public static var schema: Schema { .text(TextRule(length: 1...255)) }
  public var description: String { rawValue }

  public init(stringLiteral value: String) { self.init(rawValue: value) }

  // These say what the standard library's would, without its lookups of the raw value's type.
  public init(from decoder: any Decoder) throws { self.init(rawValue: try String(from: decoder)) }
  public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }

  /// Orders by bytes, as the databases do.
  public static func < (left: Self, right: Self) -> Bool {
    left.rawValue.utf8.lexicographicallyPrecedes(right.rawValue.utf8)
  }
}

/// An enumeration that may grow. Requests take only the known values; a reply may bring a newer one.
public protocol Choice: TextValue {
  static var known: [Self] { get }
}

extension Choice {
  public static var schema: Schema { .text(TextRule(choices: known.map(\.rawValue))) }
}

/// An id that the daemon makes: a prefix, an underscore and 128 random bits.
public protocol RandomID: TextValue {
  static var prefix: String { get }
  /// Whether the first 48 bits are the time instead. Rows that are made together then lie together in an index,
  /// which a large import needs. It is never for an id that is a credential.
  static var startsWithTime: Bool { get }
}

extension RandomID {
  public static var startsWithTime: Bool { false }
}

/// An id that an admin chooses.
public protocol ChosenID: TextValue {}

extension ChosenID {
  public static var schema: Schema { .text(TextRule(length: 1...64, format: .slug)) }
}
