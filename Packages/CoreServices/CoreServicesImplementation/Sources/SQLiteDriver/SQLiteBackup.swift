import CoreServicesInterface
import Foundation

/// Writes one snapshot of a shop's file to a new file, while others go on writing to the first.
public enum SQLiteBackup {
  /// SQLite takes a file with one of these endings for part of the database beside it.
  private static let companions: [String] = ["-wal", "-shm", "-journal"]

  /// Returns once `target` is whole and on disk, readable only by its owner. Until then nothing has that name.
  ///
  /// - Throws: If `source` is no shop, or `target` is taken. No file is ever replaced.
  public static func write(from source: String, to target: String) throws {
    try requireFree(target)
    let connection = try openShop(at: source)
    defer { connection.close() }

    var template = Array("\(SQLiteDatabase.withFolder(target)).partial-XXXXXX".utf8CString)
    let descriptor = mkstemp(&template)
    guard descriptor >= 0 else { throw systemError("its folder takes no new file") }
    let draft = String(decoding: template.dropLast().map(UInt8.init(bitPattern:)), as: UTF8.self)
    defer {
      close(descriptor)
      for ending in [""] + companions { unlink(draft + ending) }
    }

    // This leaves out free pages, and with them what is left of erased customers.
    do { try connection.execute("VACUUM INTO \(draft)") } catch DatabaseError.unavailable(let cause) {
      throw DatabaseError.unavailable("\(cause); is there room for a copy of the whole shop?")
    }
    try flush(descriptor)
    try rename(draft, toNew: target)
    try flushFolder(of: target)
  }

  private static func requireFree(_ target: String) throws {
    if let ending = companions.first(where: target.hasSuffix) {
      throw DatabaseError.failed("SQLite keeps names that end in \(ending) for itself")
    }
    if exists(target) { throw taken(target) }
    if let stale = companions.map({ target + $0 }).first(where: exists) {
      throw DatabaseError.failed("\(stale) is left from another database, and would damage this one; move it away")
    }
  }

  /// A shop of any version will do, so that a new shopd can back one up before it upgrades it.
  private static func openShop(at path: String) throws -> SQLiteConnection {
    var status = stat()
    guard stat(path, &status) == 0, access(path, R_OK) == 0 else { throw systemError(path) }
    guard status.st_mode & S_IFMT == S_IFREG else { throw DatabaseError.failed("\(path) is not a file") }
    let connection = try SQLiteConnection(path: SQLiteDatabase.withFolder(path))
    guard try connection.row("SELECT name FROM sqlite_master WHERE name = 'core_migrations'") != nil else {
      throw DatabaseError.failed("\(path) holds no shop")
    }
    return connection
  }

  /// Unlike a rename, a link fails if the name was taken meanwhile. Some file systems have no links.
  private static func rename(_ draft: String, toNew target: String) throws {
    if link(draft, target) == 0 {
      unlink(draft)
    } else if exists(target) {
      throw taken(target)
    } else if Foundation.rename(draft, target) != 0 {
      throw systemError("it cannot be given its name")
    }
  }

  /// A new name is not on disk until its folder is.
  private static func flushFolder(of path: String) throws {
    let folder = open(URL(fileURLWithPath: path).deletingLastPathComponent().path, O_RDONLY | O_CLOEXEC)
    guard folder >= 0 else { throw systemError("it is written, but its folder cannot be opened to flush it") }
    defer { close(folder) }
    try flush(folder)
  }

  private static func flush(_ descriptor: Int32) throws {
    #if canImport(Darwin)
      if fcntl(descriptor, F_FULLFSYNC) == 0 { return }
    #endif
    guard fsync(descriptor) == 0 else { throw systemError("it did not reach the disk") }
  }

  /// A link that leads nowhere counts.
  private static func exists(_ path: String) -> Bool {
    var status = stat()
    return lstat(path, &status) == 0
  }

  private static func taken(_ path: String) -> DatabaseError {
    .failed("\(path) exists, and is never replaced; move it away or choose another name")
  }

  private static func systemError(_ what: String) -> DatabaseError {
    .failed("\(what): \(String(cString: strerror(errno)))")
  }
}
