/// An item whose lists can have ``Facets``.
public protocol Faceted {}

/// How long a whole list is, and the ways to narrow it. A page that has none leaves the field out.
public struct Facets: PlainCodable, Equatable, Sendable {
  /// One way to narrow the list.
  public struct Filter: PlainCodable, Equatable, Sendable {
    /// The request's field that takes its values, such as `vendors`.
    public var field: String
    /// For an option, its name.
    public var name: String?
    public var values: [Value]

    public init(field: String, name: String? = nil, values: [Value]) {
      self.field = field
      self.name = name
      self.values = values
    }
  }

  /// One choice in a filter.
  public struct Value: PlainCodable, Equatable, Sendable {
    /// What to send.
    public var value: String
    public var label: String
    /// How many items have it, among those that the other filters let through.
    public var count: Int
    public var isChosen: Bool

    public init(value: String, label: String, count: Int, isChosen: Bool = false) {
      self.value = value
      self.label = label
      self.count = count
      self.isChosen = isChosen
    }
  }

  public var total: Int
  public var filters: [Filter]

  public init(total: Int, filters: [Filter]) {
    self.total = total
    self.filters = filters
  }
}
