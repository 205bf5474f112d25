import CommandOptions
import SQLiteDriver

extension Option {
  fileprivate static let shopFile: Option = Option(
    name: "database", placeholder: "PATH", defaultValue: Option.database.defaultValue,
    summary: "The shop's SQLite file")
  fileprivate static let newBackup: Option = Option(
    name: "to", placeholder: "PATH", summary: "The file to make, which must not exist")
  fileprivate static let oldBackup: Option = Option(
    name: "from", placeholder: "PATH", summary: "The backup, which is left as it is")
}

/// Reads one snapshot, so it can run beside a daemon.
struct Backup: Subcommand {
  let name: String = "backup"
  let summary: String = "Writes a SQLite shop, running or not, to a new file."
  let options: [Option] = [.shopFile, .newBackup]

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let shop = try options.sqlitePath(.shopFile, otherwise: "back PostgreSQL up with pg_dump")
    let backup = try options.sqlitePath(.newBackup, otherwise: "\(program.name) copy moves a shop to PostgreSQL")
    try await Failure.unless("back up \(shop) to \(backup)") { try SQLiteBackup.write(from: shop, to: backup) }
    Console.say("Backed up \(shop) to \(backup).")
  }
}

/// A backup the other way. Unlike `cp`, it refuses a place where the old database has left its write-ahead log.
struct Restore: Subcommand {
  let name: String = "restore"
  let summary: String = "Makes a SQLite shop from a backup, once the old one is moved away."
  let options: [Option] = [.shopFile, .oldBackup]

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let shop = try options.sqlitePath(
      .shopFile, otherwise: "use pg_restore for what pg_dump made, or \(program.name) copy")
    let backup = try options.sqlitePath(.oldBackup, otherwise: "\(program.name) copy moves a shop from PostgreSQL")
    try await Failure.unless("restore \(backup) to \(shop)") { try SQLiteBackup.write(from: backup, to: shop) }
    Console.say("Restored \(backup) to \(shop).")
  }
}

extension OptionValues {
  fileprivate func sqlitePath(_ option: Option, otherwise advice: String) throws -> String {
    guard let path = try DatabaseLocation(option, in: self).sqlitePath else {
      throw UsageError("--\(option.name) must be a SQLite file; \(advice)")
    }
    return path
  }
}
