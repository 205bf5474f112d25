import CommandOptions
import CoreServicesInterface
import PostgresDriver
import SQLiteDriver

extension Option {
  static let database: Option = Option(
    name: "database", placeholder: "PATH|URL", defaultValue: "shop.db", summary: "A SQLite file, or a postgres:// URL")
}

/// Where a shop's data is. Its description has no password.
enum DatabaseLocation: CustomStringConvertible {
  case sqlite(path: String)
  case postgres(PostgresURL)

  init(_ option: Option, in options: OptionValues) throws {
    let text = try options.text(option)
    if PostgresURL.isMeant(by: text) {
      do { self = .postgres(try PostgresURL(text)) } catch { throw UsageError("--\(option.name): \(error)") }
    } else if text.contains(":/") || text.contains("password=") {
      throw UsageError("--\(option.name) must be a file's path, or a URL that starts with postgres://")
    } else {
      self = .sqlite(path: text)
    }
  }

  var description: String {
    switch self {
    case .sqlite(let path): path
    case .postgres(let url): url.description
    }
  }

  var sqlitePath: String? { if case .sqlite(let path) = self { path } else { nil } }

  /// A SQLite file is left as it is, and need not be writable.
  func openToRead() async throws -> any Database {
    guard let sqlitePath else { return try await open(create: false) }
    return try await Failure.unless("open the database \(self)") { try SQLiteDatabase(reading: sqlitePath) }
  }

  /// For a command that writes while a daemon may be serving.
  func openBesideDaemon(poolSize: Int = 1) async throws -> any Database {
    guard let sqlitePath else { return try await open(create: false, poolSize: poolSize) }
    return try await Failure.unless("open the database \(self)") { try SQLiteDatabase(visiting: sqlitePath) }
  }

  /// Whether a daemon is serving the database that was opened here.
  func isServing(_ database: any Database) async throws -> Bool {
    if let sqlitePath { return DaemonMark.isOn(sqlitePath) }
    return try await (database as? PostgresDatabase)?.isBeingServed() ?? false
  }

  /// `create` is whether a missing SQLite file is made, and `poolSize` is for PostgreSQL.
  func open(create: Bool, poolSize: Int = 1) async throws -> any Database {
    try await Failure.unless("open the database \(self)") {
      switch self {
      case .sqlite(let path): try SQLiteDatabase(path: path, create: create)
      case .postgres(let url): try PostgresDatabase(url: url, poolSize: poolSize)
      }
    }
  }
}
