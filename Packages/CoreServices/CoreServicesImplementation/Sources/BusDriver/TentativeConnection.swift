import CoreServicesInterface

/// Runs statements that can be undone without the rest of their transaction. Work that runs none costs no savepoint.
final class TentativeConnection: SQLConnection {
  private let base: any SQLConnection
  private var hasSavepoint: Bool = false

  private init(base: any SQLConnection) { self.base = base }

  /// Keeps what `work` does if it returns true.
  ///
  /// - Throws: Only if the whole transaction has failed.
  static func attempt(on base: any SQLConnection, _ work: (any SQLConnection) throws -> Bool) throws -> Bool {
    let connection = TentativeConnection(base: base)
    let isDone = (try? work(connection)) ?? false
    guard connection.hasSavepoint else { return isDone }
    // Waiting for this brings out any failure of the statements before it.
    if isDone, (try? base.execute("RELEASE SAVEPOINT tentative")) != nil { return true }
    try base.execute("ROLLBACK TO SAVEPOINT tentative")
    try base.perform("RELEASE SAVEPOINT tentative")
    return false
  }

  var dialect: SQLDialect { base.dialect }

  func rows(_ statement: SQL) throws -> [Row] { try guarded().rows(statement) }
  func execute(_ statement: SQL) throws -> Int { try guarded().execute(statement) }
  func perform(_ statement: SQL) throws { try guarded().perform(statement) }
  func lock(_ name: String) throws { try guarded().lock(name) }
  func lockIfFree(_ name: String) throws -> Bool { try guarded().lockIfFree(name) }
  func cacheStorage(of owner: String) throws -> CacheStorage? { try base.cacheStorage(of: owner) }
  func signal(_ topic: String) throws { try base.signal(topic) }
  func liftTimeouts() throws { try base.liftTimeouts() }

  private func guarded() throws -> any SQLConnection {
    if !hasSavepoint { try base.perform("SAVEPOINT tentative") }
    hasSavepoint = true
    return base
  }
}
