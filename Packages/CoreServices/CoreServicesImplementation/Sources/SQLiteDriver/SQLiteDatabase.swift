import CoreServicesInterface
import DatabaseSupport
import Foundation

/// A shop in one file: one writer that commits queued transactions together, and a pool of readers.
public final class SQLiteDatabase: Database {
  private static let readerCount: Int = 4
  /// Few enough that one batch's replies are written while the next batch runs.
  private static let batchSize: Int = 32
  /// With less room than this, some ordinary change would fail.
  private static let leastFreeBytes: Int = 1 << 20

  private let path: String
  /// The writer's. A database that is only read has none.
  private let trouble: StorageTrouble?
  private let writes: WorkQueue = WorkQueue()
  private let reads: WorkQueue = WorkQueue()
  private let hub: SignalHub = SignalHub()

  /// Opens the file. If it is missing and `create` is true, it is made, readable only by its owner.
  public convenience init(path: String, create: Bool = true) throws {
    try self.init(path: path, create: create, checkpoints: true)
  }

  /// Opens a file that a daemon may be serving, for a few changes. It leaves checkpoints to the daemon, since before
  /// SQLite 3.51.3 one that meets another process's write can damage the file. Closing makes one only if no other
  /// process has the file open.
  public convenience init(visiting path: String) throws {
    try self.init(path: path, create: false, checkpoints: false)
  }

  private init(path: String, create: Bool, checkpoints: Bool) throws {
    try Self.prepareFile(at: path, create: create)
    let path = Self.withFolder(path)
    let caches = CacheShelf()
    let writer = try SQLiteConnection(path: path, caches: caches)
    (self.path, trouble) = (path, writer.trouble)
    guard try writer.row("PRAGMA journal_mode = WAL")?["journal_mode"] == "wal" else {
      throw DatabaseError.failed("its file system does not support write-ahead logging")
    }
    try writer.execute("PRAGMA synchronous = FULL")
    try writer.execute("PRAGMA fullfsync = ON")
    try writer.execute("PRAGMA journal_size_limit = 16777216")
    try writer.execute("PRAGMA temp_store = MEMORY")
    try writer.execute("PRAGMA cache_size = -16384")
    if checkpoints {
      try writer.takeOverCheckpoints(of: path)
    } else {
      try writer.execute("PRAGMA wal_autocheckpoint = 0")
    }
    let readers = try (0..<Self.readerCount).map { _ in try SQLiteConnection(path: path, caches: caches) }
    for reader in readers {
      try reader.execute("PRAGMA query_only = ON")
      try reader.execute("PRAGMA cache_size = -4096")
    }

    writes.startWorker(named: "sqlite-writer", batchSize: Self.batchSize) { [hub] batch in
      Self.commit(batch, on: writer, signalling: hub)
      writer.log?.checkpointIfDue()
    } onExit: {
      writer.close()
    }
    for reader in readers { start(reader) }
  }

  /// Opens a file only to read it. It needs no right to write, and leaves the file and its log as they are.
  public init(reading path: String) throws {
    guard access(path, R_OK) == 0 else { throw DatabaseError.failed(String(cString: strerror(errno))) }
    (self.path, trouble) = (Self.withFolder(path), nil)
    // A connection that could write would fold a log into the file as it closed. One that could not would leave
    // behind the empty log that it had to make.
    let reader = try SQLiteConnection(path: self.path, isReadOnly: access(Self.logPath(of: path), F_OK) == 0)
    try reader.execute("PRAGMA query_only = ON")
    start(reader)
  }

  public func read<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws
    -> Value
  {
    try await reads.submit(body)
  }

  public func write<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws
    -> Value
  {
    guard trouble != nil else { throw DatabaseError.failed("The database is open only for reading.") }
    return try await writes.submit(body)
  }

  public func requireWritable() async throws {
    _ = try await write { try $0.row("SELECT 1") }
    try trouble?.requireNone()
    let free = try FileManager.default.attributesOfFileSystem(forPath: path)[.systemFreeSize] as? NSNumber
    guard free?.intValue ?? .max >= Self.leastFreeBytes else { throw DatabaseError.unavailable("The disk is full.") }
  }

  public func backlog(ofWrites: Bool) -> Duration { (ofWrites ? writes : reads).backlog }

  public func signals(on topic: String) -> AsyncStream<Void> { hub.signals(on: topic) }

  public func close() async {
    // The last connection to close folds the log into the file, and only the writer can.
    await reads.close()
    await writes.close()
  }

  static func logPath(of path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path + "-wal" }

  /// Without a folder, SQLite reads some names as a URI, or as "keep it in memory".
  static func withFolder(_ path: String) -> String { path.hasPrefix("/") ? path : "./\(path)" }

  private func start(_ reader: SQLiteConnection) {
    reads.startWorker(named: "sqlite-reader") { batch in
      for work in batch { Self.read(work, on: reader) }
    } onExit: {
      reader.close()
    }
  }

  /// Leaves an existing file unopened: closing any descriptor for it would drop SQLite's locks in this process.
  private static func prepareFile(at path: String, create: Bool) throws {
    if access(path, R_OK | W_OK) == 0 { return }
    let descriptor = errno == ENOENT && create ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600) : -1
    guard descriptor >= 0 else { throw DatabaseError.failed(String(cString: strerror(errno))) }
    _ = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  private static func read(_ work: any Work, on reader: SQLiteConnection) {
    var failure: (any Error)?
    do {
      reader.revisions.forgetAll()
      try reader.execute("BEGIN")
      try work.run(on: reader)
    } catch { failure = error }
    _ = try? reader.execute("ROLLBACK")
    work.finish(failure)
  }

  /// Nobody hears anything before the commit, not even a refusal: it may rest on a neighbour's change.
  private static func commit(_ batch: [any Work], on writer: SQLiteConnection, signalling hub: SignalHub) {
    defer { writer.pendingSignals = [] }
    do {
      writer.revisions.forgetAll()
      try writer.execute("BEGIN IMMEDIATE")
      let refusals = try batch.map { try runInSavepoint($0, on: writer) }
      try writer.execute("COMMIT")
      for topic in writer.pendingSignals { hub.signal(topic) }
      for (work, refusal) in zip(batch, refusals) { work.finish(refusal) }
    } catch {
      if writer.isInTransaction { _ = try? writer.execute("ROLLBACK") }
      // If the disk is full, the log's own room may be all that there is.
      writer.log?.checkpoint()
      for work in batch { work.finish(error) }
    }
  }

  /// Returns the work's own error, and throws one that has taken the whole batch with it.
  private static func runInSavepoint(_ work: any Work, on writer: SQLiteConnection) throws -> (any Error)? {
    try writer.execute("SAVEPOINT work")
    let earlierSignals = writer.pendingSignals
    var refusal: (any Error)?
    do { try writer.requiringTransaction(work.run) } catch { refusal = error }
    guard writer.isInTransaction else {
      throw DatabaseError.unavailable(refusal.map { "\($0)" } ?? "The transaction was rolled back.")
    }
    if refusal != nil {
      try writer.execute("ROLLBACK TO work")
      writer.pendingSignals = earlierSignals
    }
    try writer.execute("RELEASE work")
    return refusal
  }
}
