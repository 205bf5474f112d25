/// A type whose properties people fill in, and which therefore explains and limits them.
public protocol FieldsDescribed: Codable, Sendable {
  static var fields: [Field] { get }
}

/// The help text and limits of one property. Its type, and whether it is required, come from the property itself.
public struct Field: Sendable {
  /// A bound on a field. On a list or a map, all but `count` apply to its values.
  public enum Limit: Sendable {
    case range(ClosedRange<Int>)
    case length(ClosedRange<Int>)
    /// Text that may span lines, up to this length.
    case multiline(Int)
    case format(TextFormat)
    case count(ClosedRange<Int>)
  }

  public let name: String
  public let summary: String
  let limits: [Limit]

  public init(_ name: String, _ summary: String, _ limits: Limit...) {
    self.name = name
    self.summary = summary
    self.limits = limits
  }
}

extension Field {
  /// The `cursor` of every list.
  public static let cursor: Field = Field("cursor", "The nextCursor of the page before.", .length(1...1024))
  /// The `limit` of every list.
  public static let limit: Field = Field(
    "limit", "How many to list; \(Limits.defaultPageSize) if absent.", .range(1...Limits.pageSize))
  /// What a product, a collection or a page is renamed to.
  public static let newHandle: Field = Field("newHandle", "The handle to give it.", .length(1...255), .format(.handle))
  /// The `language` of whatever a shopper reads.
  public static let language: Field = Field(
    "language", "One of the shop's languages; its first if absent.", .format(.language))
  /// The `metadata` of products, carts and orders.
  public static let metadata: Field = Field("metadata", "Your own keys and values.", .count(0...50), .multiline(500))
}

extension Schema {
  func limited(by limit: Field.Limit) -> Schema {
    switch (self, limit) {
    case (.list(let element, _), .count(let count)): return .list(element, count: count)
    case (.list(let element, let count), _): return .list(element.limited(by: limit), count: count)
    case (.map(let keys, let values, _), .count(let count)): return .map(keys: keys, values: values, count: count)
    case (.map(let keys, let values, let count), _):
      return .map(keys: keys, values: values.limited(by: limit), count: count)
    case (.integer, .range(let range)): return .integer(range)
    case (.money, .range(let range)): return .money(range)
    case (.text(var rule), _):
      switch limit {
      case .length(let length): rule.length = length
      case .multiline(let length): (rule.length, rule.isMultiline) = (0...length, true)
      case .format(let format): rule.format = format
      case .range, .count: break
      }
      return .text(rule)
    default: return self
    }
  }
}
