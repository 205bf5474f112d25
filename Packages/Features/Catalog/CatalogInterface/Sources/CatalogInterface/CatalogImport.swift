import Models

/// The progress and report of one imported file.
public struct CatalogImport: Codable, Equatable, Sendable {
  /// Where an import stands.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    /// The file is checked, and its products are being applied. Ask again.
    public static let running: Self = "running"
    public static let completed: Self = "completed"
    public static let known: [Self] = [running, completed]
  }

  /// How far it has come, in products.
  public struct Progress: Codable, Equatable, Sendable {
    public var done: Int
    public var total: Int

    public init(done: Int, total: Int) {
      self.done = done
      self.total = total
    }
  }

  /// What became of the file's products or variants so far. One that the shop had already counts as updated.
  public struct Counts: Codable, Equatable, Sendable {
    public var created: Int
    public var updated: Int

    public init(created: Int = 0, updated: Int = 0) {
      self.created = created
      self.updated = updated
    }
  }

  /// Something that was not imported as it stands in the file.
  public struct Warning: Codable, Equatable, Sendable {
    /// As a spreadsheet numbers rows: the first is 1, and a cell of many lines is still in one row.
    public var row: Int
    /// The column's header, unless the warning is about the whole row.
    public var column: String?
    public var detail: String
    public var kind: ImportNote.Kind?

    public init(row: Int, column: String? = nil, detail: String, kind: ImportNote.Kind? = nil) {
      self.kind = kind
      self.row = row
      self.column = column
      self.detail = detail
    }
  }

  public var id: ImportID
  public var status: Status
  /// Whether the counts are only what would have happened.
  public var dryRun: Bool
  public var currency: Currency
  public var progress: Progress
  public var products: Counts
  public var variants: Counts
  /// The first hundred: what was left out, then what needs a decision, then the rest.
  public var warnings: [Warning]
  /// How many warnings there were in all.
  public var warningCount: Int
  public var createdAt: Timestamp
  /// For a dry run, the first 500 values that would change.
  public var changes: [ImportChange]?
  /// How many collections the file's categories stand for.
  public var collections: Int?

  public init(
    id: ImportID, status: Status, dryRun: Bool, currency: Currency, progress: Progress, products: Counts,
    variants: Counts, warnings: [Warning], warningCount: Int, createdAt: Timestamp, changes: [ImportChange]? = nil
  ) {
    self.changes = changes
    self.id = id
    self.status = status
    self.dryRun = dryRun
    self.currency = currency
    self.progress = progress
    self.products = products
    self.variants = variants
    self.warnings = warnings
    self.warningCount = warningCount
    self.createdAt = createdAt
  }
}

/// Names an import.
public struct ImportID: RandomID {
  public static let prefix: String = "imp"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}
