import CSQLite

/// Keeps the write-ahead log short, in place of SQLite's own checkpoints. Those run before a commit returns, and
/// never get the log started over while readers overlap.
final class WriteAheadLog {
  private static let usualPages: Int32 = 2500
  /// From here on, readers are waited for.
  private static let longPages: Int32 = 4000
  private static let patienceMilliseconds: Int32 = 100

  private let handle: OpaquePointer?
  private var pages: Int32 = 0
  /// The log's length at the last checkpoint, and when readers were last waited for; 0 once it has started over.
  private var marks: (copied: Int32, waited: Int32) = (0, 0)

  init(of handle: OpaquePointer?) {
    self.handle = handle
    sqlite3_wal_hook(
      handle,
      { log, _, _, pages in
        if let log { Unmanaged<WriteAheadLog>.fromOpaque(log).takeUnretainedValue().reached(pages) }
        return SQLITE_OK
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  /// Call it between transactions. A failure loses nothing, and is tried again as the log grows: so a backup, which
  /// reads for long, costs one short wait for each 16 MB.
  func checkpointIfDue() {
    if pages - marks.waited >= Self.longPages {
      marks = (pages, pages)
      sqlite3_busy_timeout(handle, Self.patienceMilliseconds)
      sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_RESTART, nil, nil)
      sqlite3_busy_timeout(handle, SQLiteConnection.patienceMilliseconds)
    } else if pages - marks.copied >= Self.usualPages {
      checkpoint()
    }
  }

  /// Copies what no reader still needs. If that is everything, the next transaction reuses the log's room.
  func checkpoint() {
    marks.copied = pages
    sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_PASSIVE, nil, nil)
  }

  private func reached(_ length: Int32) {
    if length <= pages { marks = (0, 0) }
    pages = length
  }
}
