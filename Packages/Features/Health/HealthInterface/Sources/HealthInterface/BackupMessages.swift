import Models

/// A copy of the whole shop.
public struct ShopBackup: Codable, Equatable, Sendable {
  public var name: String
  public var madeAt: Timestamp
  public var bytes: Int

  public init(name: String, madeAt: Timestamp, bytes: Int) {
    self.name = name
    self.madeAt = madeAt
    self.bytes = bytes
  }
}

/// Where backups are kept.
public protocol BackupStore: Sendable {
  /// The newest first.
  func list() throws -> [ShopBackup]

  /// Writes one, opens it and audits it. It returns what the audit found, and leaves nothing if it throws.
  func make(at time: Timestamp) async throws -> [String]

  /// Up to `count` bytes of one that is listed.
  func read(_ backup: ShopBackup, from offset: Int, count: Int) throws -> [UInt8]

  /// Deletes one that is listed.
  func remove(_ backup: ShopBackup) throws
}

/// Lists the backups.
public struct ListBackups: Query {
  /// What there is.
  public struct Backups: Codable, Equatable, Sendable {
    /// Whether the daemon makes any.
    public var isOn: Bool
    /// The newest first.
    public var items: [ShopBackup]

    public init(isOn: Bool, items: [ShopBackup]) {
      self.isOn = isOn
      self.items = items
    }
  }

  public static let declaration: Declaration<Backups> = .init(
    "backup.list", "Lists the backups.", access: .admin(.settings), route: Route(.get, "/v1/admin/backups"))

  public init() {}
}

/// Makes a backup now, beside the first of today's.
public struct MakeBackup: Workflow {
  public static let declaration: Declaration<ListBackups.Backups> = .init(
    "backup.make", "Makes and checks a backup.", access: .admin(.settings), route: Route(.post, "/v1/admin/backups"))

  public init() {}
}

/// Reads a backup a MiB at a time. It holds everything, so this needs every scope.
public struct GetBackupPart: Query {
  /// Some of its bytes.
  public struct Part: Codable, Equatable, Sendable {
    public var base64: String
    public var totalBytes: Int

    public init(base64: String, totalBytes: Int) {
      self.base64 = base64
      self.totalBytes = totalBytes
    }
  }

  public static let declaration: Declaration<Part> = .init(
    "backup.getPart", "Gives one MiB of a backup, to an owner.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/backups/{name}"))
  public static let fields: [Field] = [
    Field("name", "The backup.", .length(1...100)), Field("number", "Which MiB; 0 if absent.", .range(0...100_000_000)),
  ]

  public var name: String
  public var number: Int?

  public init(name: String, number: Int? = nil) {
    self.name = name
    self.number = number
  }
}

/// Makes the day's backup, unless it has been made.
public struct MakeDueBackup: Workflow {
  public static let declaration: Declaration<Done> = .init(internal: "backup.makeDue", "Makes the day's backup.")

  public init() {}
}
