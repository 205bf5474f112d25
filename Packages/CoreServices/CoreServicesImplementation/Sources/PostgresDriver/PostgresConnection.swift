import CoreServicesInterface
import DatabaseSupport
import Foundation

/// One place in the pool. It connects when it is first needed, and again after its connection is lost.
final class PostgresConnection: SQLConnection, @unchecked Sendable {
  private static let attempts: Int = 5
  private static let settings: String = """
    SET statement_timeout = '10s'; SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '15s';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
    """

  private let url: PostgresURL
  private let trouble: StorageTrouble
  private var session: PostgresSession?
  /// The first failure in this transaction. PostgreSQL accepts nothing after one, whatever the closure did about it.
  private var failure: PostgresSession.Failure?
  private var signals: Set<String> = []

  private var isReadOnly: Bool = false

  init(url: PostgresURL, trouble: StorageTrouble) {
    self.url = url
    self.trouble = trouble
  }

  var dialect: SQLDialect { .postgres }

  /// Runs a transaction, and again if the server undid it to resolve a conflict. An unanswered commit never is.
  func perform<Value>(readOnly: Bool, _ body: (any SQLConnection) throws -> Value) throws -> Value {
    var attempt = 1
    while true {
      do {
        try begin(readOnly: readOnly)
        let value = try body(self)
        try commit(readOnly: readOnly)
        return value
      } catch {
        rollBack()
        if let failure, failure.isDiskFull { trouble.note(failure.message) }
        let hasMoved = !readOnly && failure?.isReadOnly == true && reconnect()
        guard hasMoved || failure?.isWorthRetrying == true, attempt < Self.attempts else { throw error }
        Thread.sleep(forTimeInterval: 0.005 * Double(attempt))
        attempt += 1
      }
    }
  }

  func close() { session = nil }

  func rows(_ statement: SQL) throws -> [Row] { try run(statement).rows }

  @discardableResult
  func execute(_ statement: SQL) throws -> Int { try run(statement).changedRows }

  func signal(_ topic: String) { signals.insert(topic) }

  func lock(_ name: String) throws {
    try execute("SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || \(name), 0))")
  }

  func liftTimeouts() throws {
    _ = try use { session throws(PostgresSession.Failure) in
      session.patienceSeconds = nil
      return try session.run(
        "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
      )
    }
  }

  private func begin(readOnly: Bool) throws {
    (failure, signals, isReadOnly) = (nil, [], readOnly)
    let begin = readOnly ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN ISOLATION LEVEL READ COMMITTED"
    session?.patienceSeconds = PostgresSession.usualPatience
    // A connection that died while it was idle shows it here, before anything has been done.
    if (try? session?.run(begin)) != nil { return }
    do {
      session = nil
      let fresh = try connect()
      try fresh.run(begin)
      session = fresh
    } catch {
      throw DatabaseError.unavailable(error.message)
    }
  }

  private func connect() throws(PostgresSession.Failure) -> PostgresSession {
    let fresh = try PostgresSession(url)
    try fresh.run(Self.settings)
    return fresh
  }

  /// Looks for a server that takes changes. While there is none, the old connection is kept for reading.
  private func reconnect() -> Bool {
    guard let fresh = try? connect() else { return false }
    session = fresh
    return true
  }

  private func commit(readOnly: Bool) throws {
    for topic in signals { try execute("SELECT pg_notify(\(sql: PostgresListener.channel), \(topic))") }
    if let failure { throw translated(failure) }
    do {
      _ = try use { session throws(PostgresSession.Failure) in try session.run("COMMIT") }
    } catch  where !readOnly && failure?.isConnectionLoss == true {
      throw DatabaseError.outcomeUnknown("\(error)")
    }
  }

  private func rollBack() {
    if failure?.isConnectionLoss == true || failure?.isStalePlan == true || (try? session?.run("ROLLBACK")) == nil {
      session = nil
    }
  }

  private func run(_ statement: SQL) throws -> PostgresSession.Result {
    let (text, parameters) = PostgresSpelling.render(statement)
    return try use { session throws(PostgresSession.Failure) in try session.run(text, parameters) }
  }

  private func use(_ body: (PostgresSession) throws(PostgresSession.Failure) -> PostgresSession.Result) throws
    -> PostgresSession.Result
  {
    if let failure { throw translated(failure) }
    guard let session else { throw DatabaseError.failed("The transaction has ended.") }
    do {
      return try body(session)
    } catch {
      failure = error
      throw translated(error)
    }
  }

  /// Conflicts (40), no room (53), timeouts (55P03, 57) and failures of I/O (58) all pass. So does a server that has
  /// turned read-only, whereas a write in our own read-only transaction is a bug.
  private func translated(_ failure: PostgresSession.Failure) -> DatabaseError {
    let passes =
      failure.isConnectionLoss || (failure.isReadOnly && !isReadOnly)
      || ["40", "53", "55P03", "57", "58"].contains { failure.state?.hasPrefix($0) == true }
    return passes ? .unavailable(failure.message) : .failed(failure.message)
  }
}

extension PostgresSession.Failure {
  /// Another daemon has migrated a table that a prepared statement reads.
  fileprivate var isStalePlan: Bool { state == "0A000" }
  /// A serialisation failure or a deadlock: nothing was committed.
  fileprivate var isWorthRetrying: Bool { state == "40001" || state == "40P01" || isStalePlan }
  fileprivate var isConnectionLoss: Bool {
    state.map { $0.hasPrefix("08") || $0.hasPrefix("57P") || $0 == "25P03" } ?? true
  }
  fileprivate var isReadOnly: Bool { state == "25006" }
  fileprivate var isDiskFull: Bool { state == "53100" }
}

enum PostgresSpelling: SQLSpelling {
  static func placeholder(_ number: Int) -> String { "$\(number)" }
  static func elements(of placeholder: String) -> String { "(SELECT unnest(CAST(\(placeholder) AS TEXT[])))" }

  static func parameter(for list: [String]) -> String {
    let elements = list.map { text in
      let escaped = text.utf8.flatMap {
        $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") ? [UInt8(ascii: "\\"), $0] : [$0]
      }
      return "\"\(String(decoding: escaped, as: UTF8.self))\""
    }
    return "{\(elements.joined(separator: ","))}"
  }

  static func spell(_ keyword: SQL.Keyword) -> String {
    switch keyword {
    case .forUpdate: "FOR UPDATE"
    case .skipLocked: "FOR UPDATE SKIP LOCKED"
    case .serialKey: "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY"
    case .sortableText: "TEXT COLLATE \"C\""
    }
  }
}
