import CSQLite
import CoreServicesInterface
import DatabaseSupport
import Foundation
import Models

/// One handle on the file. After it is opened, only its own thread uses it.
final class SQLiteConnection: SQLConnection, @unchecked Sendable {
  private struct Prepared {
    let statement: OpaquePointer
    let columns: [String]
    let rollsBack: Bool
  }

  static let patienceMilliseconds: Int32 = 5000
  private static let cacheLimit: Int = 512
  /// Runs once, before the first connection opens.
  private static let configuration: Void = shop_sqlite_configure()

  private var handle: OpaquePointer?
  private var cache: [StatementShape: Prepared] = [:]
  /// They hold for a whole batch, since nothing else can write during one.
  var revisions: Revisions
  private var needsTransaction: Bool = false
  /// The writer's alone.
  private(set) var log: WriteAheadLog?
  /// Topics signalled since the last commit.
  var pendingSignals: Set<String> = []

  let trouble: StorageTrouble = StorageTrouble()

  var dialect: SQLDialect { .sqlite }
  /// False once SQLite has rolled everything back by itself, as it may when the disk is full.
  var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

  init(path: String, isReadOnly: Bool = false, caches: CacheShelf = CacheShelf()) throws {
    revisions = Revisions(shelf: caches)
    Self.configuration
    let access = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
    guard sqlite3_open_v2(path, &handle, access | SQLITE_OPEN_NOMUTEX, nil) == SQLITE_OK,
      Base64Functions.add(to: handle)
    else { throw lastError() }
    sqlite3_busy_timeout(handle, Self.patienceMilliseconds)
    sqlite3_update_hook(
      handle,
      { connection, _, _, table, _ in
        guard let connection, let table, strcmp(table, "core_revisions") == 0 else { return }
        Unmanaged<SQLiteConnection>.fromOpaque(connection).takeUnretainedValue().revisions.forgetAll()
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  deinit { close() }

  func close() {
    log?.close()
    emptyCache()
    sqlite3_close_v2(handle)
    handle = nil
  }

  func takeOverCheckpoints(of path: String) throws {
    let copier: SQLiteConnection = try SQLiteConnection(path: path)
    try copier.execute("PRAGMA synchronous = FULL")
    try copier.execute("PRAGMA fullfsync = ON")
    log = WriteAheadLog(of: handle, copier: copier)
  }

  /// A closure that went on after SQLite had rolled back would commit each of its later statements by itself.
  func requiringTransaction(_ body: (any SQLConnection) throws -> Void) rethrows {
    needsTransaction = true
    defer { needsTransaction = false }
    try body(self)
  }

  func rows(_ sql: SQL) throws -> [Row] {
    guard !needsTransaction || isInTransaction else {
      throw DatabaseError.unavailable("The transaction was rolled back.")
    }
    let prepared = try prepare(sql)
    if prepared.rollsBack { revisions.forgetAll() }
    defer {
      sqlite3_reset(prepared.statement)
      sqlite3_clear_bindings(prepared.statement)
    }
    var index: Int32 = 0
    try SQLiteSpelling.forEachParameter(of: sql) { parameter in
      index += 1
      guard bind(parameter, at: index, in: prepared.statement) == SQLITE_OK else { throw lastError() }
    }
    var rows: [Row] = []
    while true {
      switch sqlite3_step(prepared.statement) {
      case SQLITE_DONE: return rows
      case SQLITE_ROW:
        rows.append(
          Row(
            columns: prepared.columns,
            values: prepared.columns.indices.map { value(at: Int32($0), in: prepared.statement) }))
      default: throw lastError()
      }
    }
  }

  @discardableResult
  func execute(_ statement: SQL) throws -> Int {
    _ = try rows(statement)
    return Int(sqlite3_changes(handle))
  }

  func cacheStorage(of owner: String) throws -> CacheStorage? {
    if let storage = revisions.storage(of: owner) { return storage }
    try revisions.learn(rows(Revisions.query))
    return revisions.storage(of: owner)
  }

  func signal(_ topic: String) { pendingSignals.insert(topic) }

  // There is one writer, so every name is locked already.
  func lock(_ name: String) {}

  // SQLite puts no limit on a statement.
  func liftTimeouts() {}

  private func prepare(_ sql: SQL) throws -> Prepared {
    let shape = StatementShape(of: sql, typed: false)
    if let prepared = cache[shape] { return prepared }
    let text = SQLiteSpelling.text(of: sql)
    if cache.count >= Self.cacheLimit { emptyCache() }
    var statement: OpaquePointer?
    guard sqlite3_prepare_v3(handle, text, -1, UInt32(SQLITE_PREPARE_PERSISTENT), &statement, nil) == SQLITE_OK,
      let statement
    else { throw lastError() }
    let columns = (0..<sqlite3_column_count(statement)).map { String(cString: sqlite3_column_name(statement, $0)) }
    let prepared = Prepared(statement: statement, columns: columns, rollsBack: StatementEffect(of: text) == .rollsBack)
    cache[shape] = prepared
    return prepared
  }

  private func emptyCache() {
    for prepared in cache.values { sqlite3_finalize(prepared.statement) }
    cache = [:]
  }

  private func bind(_ value: SQLValue, at index: Int32, in statement: OpaquePointer) -> Int32 {
    switch value {
    case .null: return sqlite3_bind_null(statement, index)
    case .integer(let integer): return sqlite3_bind_int64(statement, index, Int64(integer))
    case .text(let text):
      let copyNow = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
      return sqlite3_bind_text64(statement, index, text, UInt64(text.utf8.count), copyNow, UInt8(SQLITE_UTF8))
    }
  }

  private func value(at column: Int32, in statement: OpaquePointer) -> SQLValue {
    switch sqlite3_column_type(statement, column) {
    case SQLITE_NULL: return .null
    case SQLITE_INTEGER: return .integer(Int(sqlite3_column_int64(statement, column)))
    default:
      let start = sqlite3_column_text(statement, column)
      let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
      return .text(String(decoding: bytes, as: UTF8.self))
    }
  }

  private func lastError() -> DatabaseError {
    let message = String(cString: sqlite3_errmsg(handle))
    if [SQLITE_FULL, SQLITE_IOERR].contains(sqlite3_errcode(handle)) { trouble.note(message) }
    // The commit's frames may have reached the disk all the same.
    if sqlite3_extended_errcode(handle) == SQLITE_IOERR | 4 << 8 { return .outcomeUnknown(message) }
    let passing = [SQLITE_BUSY, SQLITE_LOCKED, SQLITE_FULL, SQLITE_IOERR, SQLITE_CANTOPEN, SQLITE_NOMEM]
    return passing.contains(sqlite3_errcode(handle)) ? .unavailable(message) : .failed(message)
  }
}

private enum SQLiteSpelling: SQLSpelling {
  static func placeholder(_ number: Int) -> String { "?" }
  static func elements(of placeholder: String) -> String { "(SELECT value FROM json_each(\(placeholder)))" }
  static func parameter(for list: [String]) -> String { JSON.array(list.map(JSON.string)).description }

  static func spell(_ keyword: SQL.Keyword) -> String {
    switch keyword {
    case .forUpdate, .skipLocked: ""
    case .serialKey: "INTEGER PRIMARY KEY"
    case .sortableText: "TEXT"
    }
  }
}
