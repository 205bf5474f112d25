import Models

/// A database whose transactions are synchronous closures, run off the cooperative thread pool.
public protocol Database: SignalSource {
  /// Runs `body` on one snapshot. It cannot write.
  func read<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value

  /// Runs `body`, and returns once its changes are on disk. If it throws, they are undone.
  ///
  /// Other writers may run beside it and commit between its statements: lock a row before deciding on it.
  func write<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value

  /// How long the next read, or write, has been waiting for its turn.
  func backlog(ofWrites: Bool) -> Duration

  /// Throws `unavailable` unless changes can be stored. It stores nothing itself.
  func requireWritable() async throws

  /// Finishes the work that is queued, and refuses any more.
  func close() async
}

extension Database {
  public func requireWritable() async throws { _ = try await write { try $0.row("SELECT 1") } }
}

/// Tells listeners in any daemon that a transaction has signalled a topic.
public protocol SignalSource: Sendable {
  /// Yields after commits that signalled the topic. Signals not yet read collapse into one.
  /// It may also yield when nothing has happened, as it does after a lost connection.
  func signals(on topic: String) -> AsyncStream<Void>
}

/// The connection of an open transaction.
public protocol SQLConnection: AnyObject {
  var dialect: SQLDialect { get }

  /// Runs one statement, and returns its rows.
  func rows(_ statement: SQL) throws -> [Row]

  /// Runs one statement, and returns how many rows it changed.
  @discardableResult
  func execute(_ statement: SQL) throws -> Int

  /// Runs one statement whose result is not needed. It may be sent with the next one, or with the commit, and then
  /// that is what throws its error. On PostgreSQL this saves a round trip.
  func perform(_ statement: SQL) throws

  /// Where a ``TableCache`` keeps what it has read of an owner's tables as they are now; `nil` keeps nothing.
  func cacheStorage(of owner: String) throws -> CacheStorage?

  /// Wakes the topic's listeners, if and when this transaction commits.
  func signal(_ topic: String) throws

  /// Keeps every other transaction that locks this name waiting until this one ends. It is for guarding
  /// a row that may not exist yet; for one that does, use `\(.forUpdate)`.
  func lock(_ name: String) throws

  /// Takes a name's ``lock(_:)`` unless that would mean waiting, and returns whether it did.
  func lockIfFree(_ name: String) throws -> Bool

  /// Lets this transaction's statements take any time. It is for migrations and audits, never for a request.
  func liftTimeouts() throws
}

extension SQLConnection {
  public func perform(_ statement: SQL) throws { try execute(statement) }
  public func cacheStorage(of owner: String) throws -> CacheStorage? { nil }

  public func lockIfFree(_ name: String) throws -> Bool {
    try lock(name)
    return true
  }

  /// The statement's first row, if it has any.
  public func row(_ statement: SQL) throws -> Row? { try rows(statement).first }

  /// Writes many rows, such as `(1, 'a')`, with few statements. Each statement costs SQLite time in proportion to all
  /// that its transaction has changed so far, so one for each row would make a large batch quadratic.
  public func perform(rows: [SQL], _ statement: (_ values: SQL) -> SQL) throws {
    for start in stride(from: 0, to: rows.count, by: 250) {
      try perform(statement(Array(rows[start...].prefix(250)).joined(separator: ", ")))
    }
  }
}

/// The databases that shopd runs on. Only migrations and search may ask which one this is.
public enum SQLDialect: Sendable {
  case sqlite, postgres
}

/// A driver's failure, in words that hold no driver type and no password.
public enum DatabaseError: Error, Equatable, CustomStringConvertible {
  /// Nothing was changed, and it may work later: the database is busy, full or out of reach.
  case unavailable(String)
  /// The commit was sent and no answer came. It must not simply be run again.
  case outcomeUnknown(String)
  /// The statement, or the data that it met, is wrong.
  case failed(String)

  public var description: String {
    switch self {
    case .unavailable(let cause), .outcomeUnknown(let cause), .failed(let cause): cause
    }
  }
}

extension Problem {
  /// What a caller may be told of any error. A driver's words and a bug's are for the log alone.
  public init(reporting error: any Error) {
    switch error {
    case let error as any ProblemConvertible: self = error.problem
    case DatabaseError.unavailable: self.init(.unavailable, "The database is not available. Try again shortly.")
    case DatabaseError.outcomeUnknown:
      self.init(
        .unavailable,
        "The database did not say whether the change was saved. Repeat the request with the same Idempotency-Key, or read before you do."
      )
    default: self.init(.internal, nil)
    }
  }
}
