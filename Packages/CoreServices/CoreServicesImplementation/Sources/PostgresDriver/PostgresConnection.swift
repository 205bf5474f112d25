import CoreServicesInterface
import DatabaseSupport
import Foundation

/// One place in the pool. It connects when it is first needed, and again after its connection is lost.
///
/// A statement is sent only when a result is needed, together with those that wait before it.
final class PostgresConnection: SQLConnection, @unchecked Sendable {
  private static let attempts: Int = 5
  private static let mostUnsent: Int = 256
  private static let settings: [SQL] = [
    "SET statement_timeout = '10s'", "SET lock_timeout = '5s'", "SET idle_in_transaction_session_timeout = '15s'",
    "SET jit = off",
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
  ]

  private let url: PostgresURL
  private let trouble: StorageTrouble
  private var session: PostgresSession?
  /// The first failure in this transaction. PostgreSQL accepts nothing after one, whatever the closure did about it.
  private var failure: PostgresSession.Failure?
  private var signals: Set<String> = []
  private var unsent: [SQL] = []
  /// Whether the server has heard of this transaction.
  private var hasBegun: Bool = false
  private var isReadOnly: Bool = false
  private var isPatient: Bool = false
  private var revisions: Revisions
  /// Once anything has asked for them, they come with each transaction's first answer.
  private var expectsRevisions: Bool = false
  private var effects: [StatementShape: StatementEffect] = [:]

  init(url: PostgresURL, trouble: StorageTrouble, caches: CacheShelf) {
    revisions = Revisions(shelf: caches)
    self.url = url
    self.trouble = trouble
  }

  var dialect: SQLDialect { .postgres }

  /// Runs a transaction, and again if the server undid it to resolve a conflict. An unanswered commit never is.
  func perform<Value>(readOnly: Bool, _ body: (any SQLConnection) throws -> Value) throws -> Value {
    var attempt = 1
    while true {
      do {
        begin(readOnly: readOnly)
        let value = try body(self)
        try commit()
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

  func perform(_ statement: SQL) throws {
    try queue(statement)
    if unsent.count >= Self.mostUnsent { try exchange() }
  }

  func cacheStorage(of owner: String) throws -> CacheStorage? {
    if let storage = revisions.storage(of: owner) { return storage }
    try revisions.learn(rows(Revisions.query))
    expectsRevisions = true
    return revisions.storage(of: owner)
  }

  func signal(_ topic: String) { signals.insert(topic) }

  func lock(_ name: String) throws { try perform("SELECT pg_advisory_xact_lock(\(sql: Self.key(of: name)))") }

  func lockIfFree(_ name: String) throws -> Bool {
    try row("SELECT 1 WHERE pg_try_advisory_xact_lock(\(sql: Self.key(of: name)))") != nil
  }

  func liftTimeouts() throws {
    isPatient = true
    try perform("SET LOCAL statement_timeout = 0")
    try perform("SET LOCAL lock_timeout = 0")
    try execute("SET LOCAL idle_in_transaction_session_timeout = 0")
  }

  private static func key(of name: String) -> SQL { "hashtextextended(current_schema() || ' ' || \(name), 0)" }

  private func begin(readOnly: Bool) {
    (failure, signals, isReadOnly, hasBegun, isPatient) = (nil, [], readOnly, false, false)
    unsent = [readOnly ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN ISOLATION LEVEL READ COMMITTED"]
    revisions.forgetAll()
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

  private func commit() throws {
    for topic in signals { try perform("SELECT pg_notify(\(sql: PostgresListener.channel), \(topic))") }
    if let failure { throw translated(failure) }
    // A commit is never the first thing sent: if the connection had died while idle, its outcome would be unknown.
    if isReadOnly ? !unsent.isEmpty : !hasBegun { try exchange() }
    guard !isReadOnly else {
      // What was read stands whatever the answer is.
      if (try? session?.send(["COMMIT"])) == nil { session = nil }
      return
    }
    do {
      try execute("COMMIT")
    } catch  where failure?.isConnectionLoss == true {
      throw DatabaseError.outcomeUnknown("\(error)")
    }
  }

  private func rollBack() {
    guard hasBegun else { return }
    if failure?.isConnectionLoss == true || failure?.isStalePlan == true || (try? session?.rollBack()) == nil {
      session = nil
    }
  }

  private func run(_ statement: SQL) throws -> PostgresSession.Result {
    if let failure { return try recover(from: failure, by: statement) }
    try queue(statement)
    let index = unsent.count - 1
    guard !hasBegun, expectsRevisions, !isPatient else { return try exchange()[index] }
    unsent.append(Revisions.query)
    let results = try exchange()
    try revisions.learn(results[index + 1].rows)
    return results[index]
  }

  /// Going back to a savepoint from before the failure is the one way on.
  private func recover(from first: PostgresSession.Failure, by statement: SQL) throws -> PostgresSession.Result {
    guard effect(of: statement) == .rollsBack, !first.isConnectionLoss, !first.isWorthRetrying else {
      throw translated(first)
    }
    failure = nil
    do {
      return try run(statement)
    } catch {
      if failure?.isConnectionLoss != true { failure = first }
      throw translated(first)
    }
  }

  private func queue(_ statement: SQL) throws {
    PostgresSpelling.forEachParameter(of: statement) { parameter in
      // libpq would end the text there, and say nothing.
      guard case .text(let text) = parameter, text.withCString(strlen) != text.utf8.count else { return }
      failure = failure ?? PostgresSession.Failure(state: "22021", message: "Text cannot hold a NUL.")
    }
    if let failure { throw translated(failure) }
    unsent.append(statement)
    revisions.forget(after: effect(of: statement))
  }

  private func effect(of statement: SQL) -> StatementEffect {
    let shape = StatementShape(of: statement, typed: false)
    if let effect = effects[shape] { return effect }
    if effects.count > 1000 { effects = [:] }
    let effect = StatementEffect(of: PostgresSpelling.text(of: statement))
    effects[shape] = effect
    return effect
  }

  @discardableResult
  private func exchange() throws -> [PostgresSession.Result] {
    defer { (unsent, hasBegun) = ([], true) }
    do throws(PostgresSession.Failure) {
      if let session {
        do {
          return try sendUnsent(through: session)
        } catch {
          // A connection that died while it was idle shows it here, before anything has been done.
          guard !hasBegun, error.isConnectionLoss else { throw error }
        }
      }
      session = nil
      let fresh = try connect()
      session = fresh
      return try sendUnsent(through: fresh)
    } catch {
      failure = error
      throw session == nil ? DatabaseError.unavailable(error.message) : translated(error)
    }
  }

  private func sendUnsent(through session: PostgresSession) throws(PostgresSession.Failure) -> [PostgresSession.Result]
  {
    session.patienceSeconds = isPatient && hasBegun ? nil : PostgresSession.usualPatience
    return try session.run(unsent)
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
