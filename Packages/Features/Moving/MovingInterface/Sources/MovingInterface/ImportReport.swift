import Models

/// A file that is waiting to be imported.
public struct ImportFile: Codable, Equatable, Sendable {
  /// A column's header, and its first few values.
  public struct Column: Codable, Equatable, Sendable {
    public var name: String
    public var samples: [String]

    public init(name: String, samples: [String]) {
      self.name = name
      self.samples = samples
    }
  }

  public var id: String
  public var kind: SheetKind
  /// For products, so that a sheet's columns can be matched.
  public var columns: [Column]

  public init(id: String, kind: SheetKind, columns: [Column]) {
    self.id = id
    self.kind = kind
    self.columns = columns
  }
}

/// The progress and report of one imported file.
public struct ImportReport: Codable, Equatable, Sendable {
  /// Where an import stands.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let running: Self = "running"
    public static let completed: Self = "completed"
    public static let known: [Self] = [running, completed]
  }

  /// What became of one kind of thing so far. Products and variants that the shop had already count as updated.
  public struct Count: Codable, Equatable, Sendable {
    /// The file's kind, or `variants`, or `collections`.
    public var of: String
    public var created: Int = 0
    public var updated: Int = 0
    public var unchanged: Int = 0

    public init(of: String, created: Int = 0, updated: Int = 0, unchanged: Int = 0) {
      self.of = of
      self.created = created
      self.updated = updated
      self.unchanged = unchanged
    }
  }

  public var id: String
  public var kind: SheetKind
  public var status: Status
  public var createdAt: Timestamp
  /// What started it, unless `catalog.import` did. Send it again without `dryRun` to import what was tried.
  public var request: StartImport?
  /// Whether the counts are only what would have happened.
  public var dryRun: Bool = false
  public var done: Int = 0
  public var total: Int = 0
  /// The first hundred: what was left out, then what needs a decision, then the rest.
  public var notes: [ImportNote] = []
  public var noteCount: Int = 0
  public var counts: [Count] = []
  public var changes: [ImportChange] = []

  public init(
    id: String, kind: SheetKind, status: Status, createdAt: Timestamp, request: StartImport? = nil,
    dryRun: Bool = false, done: Int = 0, total: Int = 0, notes: [ImportNote] = [], noteCount: Int = 0,
    counts: [Count] = [], changes: [ImportChange] = []
  ) {
    self.id = id
    self.kind = kind
    self.status = status
    self.createdAt = createdAt
    self.request = request
    self.dryRun = dryRun
    self.done = done
    self.total = total
    self.notes = notes
    self.noteCount = noteCount
    self.counts = counts
    self.changes = changes
  }
}
