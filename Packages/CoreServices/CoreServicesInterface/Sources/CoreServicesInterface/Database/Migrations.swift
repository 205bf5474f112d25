/// The steps that build one feature's tables, oldest first. A released step is never edited; add another.
public struct Migrations: Sendable {
  /// Statements that run once, together.
  public struct Step: Sendable {
    public let statements: @Sendable (SQLDialect) -> [SQL]

    /// The tables whose changes it makes the database keep track of.
    public private(set) var watched: (owner: StaticString, tables: [StaticString])?

    /// A step after which any change to these tables, by whatever program, empties their owner's ``TableCache``s.
    ///
    /// On PostgreSQL, transactions that change an owner's watched tables take turns. Do not watch one that orders
    /// change, or one that a cascade or trigger changes from a table that is not watched.
    public init(watching tables: [StaticString], of owner: StaticString) {
      self.init()
      watched = (owner, tables)
    }

    /// A step that is the same on both databases.
    public init(_ statements: SQL...) { self.statements = { _ in statements } }

    /// A step that differs between the databases.
    public init(sqlite: [SQL], postgres: [SQL]) { statements = { $0 == .sqlite ? sqlite : postgres } }
  }

  /// The feature's name in lower case, which also starts the name of each of its tables.
  public let owner: String
  public let steps: [Step]

  public init(owner: String, steps: [Step]) {
    self.owner = owner
    self.steps = steps
  }
}
