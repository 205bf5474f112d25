import Foundation

/// Tells other processes that a daemon is serving a SQLite file. It goes with the process, however that ends.
///
/// It is a lock on the write-ahead log, which lasts as long as the database is open and which SQLite never locks.
public final class DaemonMark: Sendable {
  /// Whether another daemon was there first.
  public let isShared: Bool
  private let descriptor: Int32

  /// Marks a database that this process has open, and has written to.
  public init(on path: String) {
    isShared = Self.isOn(path)
    descriptor = open(SQLiteDatabase.logPath(of: path), O_RDONLY | O_CLOEXEC)
    flock(descriptor, LOCK_SH)
  }

  deinit { close(descriptor) }

  /// Whether any daemon has marked the database.
  public static func isOn(_ path: String) -> Bool {
    let descriptor = open(SQLiteDatabase.logPath(of: path), O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return false }
    defer { close(descriptor) }
    return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK
  }
}
