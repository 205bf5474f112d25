import CSQLite
import CoreServicesInterface
import Dispatch
import Synchronization

/// Keeps the write-ahead log short, in place of SQLite's own checkpoints. Those run before a commit returns, and
/// never get the log started over while readers overlap.
///
/// Most of the copying is done beside the writer, since in a large file the pages lie far apart and take long to sync.
final class WriteAheadLog {
  private final class Progress: Sendable {
    /// How much of the log is in the file, or -1 if the copier failed.
    let count: Atomic<Int> = Atomic(0)
  }

  private static let usualPages: Int32 = 2500
  /// From here on, the copier and readers are waited for.
  private static let longPages: Int32 = 4000
  /// So few that the writer may as well copy them.
  private static let fewPages: Int32 = 300
  private static let patienceMilliseconds: Int32 = 100

  private let handle: OpaquePointer?
  private let copier: SQLiteConnection
  private let copying: DispatchGroup = DispatchGroup()
  private let copiedAside: Progress = Progress()
  private var isHandedOver: Bool = false
  private var pages: Int32 = 0
  /// The log's length at the last checkpoint, and when readers were last waited for; 0 once it has started over.
  private var marks: (copied: Int32, waited: Int32) = (0, 0)

  /// `copier` is another connection to the same file.
  init(of handle: OpaquePointer?, copier: SQLiteConnection) {
    (self.handle, self.copier) = (handle, copier)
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
      takeBack()
      marks = (pages, pages)
      sqlite3_busy_timeout(handle, Self.patienceMilliseconds)
      sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_RESTART, nil, nil)
      sqlite3_busy_timeout(handle, SQLiteConnection.patienceMilliseconds)
    } else if isHandedOver {
      guard copying.wait(timeout: .now()) == .success else { return }
      let copied: Int = copiedAside.count.load(ordering: .acquiring)
      if copied < 0 || Int(pages) - copied < Self.fewPages { checkpoint() } else { handOver() }
    } else if pages - marks.copied >= Self.usualPages {
      handOver()
    }
  }

  /// Copies what no reader still needs. If that is everything, the next transaction reuses the log's room.
  func checkpoint() {
    takeBack()
    marks.copied = pages
    sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_PASSIVE, nil, nil)
  }

  func close() {
    takeBack()
    copier.close()
  }

  /// Before SQLite 3.51.3, a checkpoint that begins as the log starts over can damage the file. The log cannot start
  /// over while it has pages to copy, and the copier is started only then, with no other checkpoint until it is done.
  private func handOver() {
    copying.wait()
    isHandedOver = true
    DispatchQueue.global().async(group: copying) { [copier, copiedAside] in
      let copied: Int? = try? copier.row("PRAGMA wal_checkpoint(PASSIVE)")?["checkpointed"]
      copiedAside.count.store(copied ?? -1, ordering: .releasing)
    }
  }

  private func takeBack() {
    copying.wait()
    isHandedOver = false
  }

  private func reached(_ length: Int32) {
    if length <= pages { (marks, isHandedOver) = ((0, 0), false) }
    pages = length
  }
}
