import CoreServicesInterface
import Synchronization

/// One database's caches: for each owner, those of the revision that was seen last.
package final class CacheShelf: Sendable {
  fileprivate final class Entry: Sendable {
    let owner: String
    let revision: Int
    let tables: [String]
    let storage: CacheStorage = CacheStorage()

    init(_ row: Row) throws {
      (owner, revision) = try (row["owner"], row["revision"])
      tables = try (row["watched"] as String).lowercased().split(separator: " ").map(String.init)
    }
  }

  private let latest: Mutex<[String: Entry]> = Mutex([:])

  package init() {}

  fileprivate func entry(for row: Row) throws -> Entry {
    let (owner, revision): (String, Int) = try (row["owner"], row["revision"])
    return try latest.withLock { latest in
      if let known = latest[owner], known.revision == revision { return known }
      let entry: Entry = try Entry(row)
      latest[owner] = entry
      return entry
    }
  }
}

/// The revisions that one transaction has read, and that its own changes cannot have altered since.
package struct Revisions {
  package static let query: SQL = "SELECT owner, revision, watched FROM core_revisions"

  private let shelf: CacheShelf
  private var known: [CacheShelf.Entry] = []

  package init(shelf: CacheShelf) { self.shelf = shelf }

  package func storage(of owner: String) -> CacheStorage? { known.first { $0.owner == owner }?.storage }

  /// Takes the rows of ``query``.
  package mutating func learn(_ rows: [Row]) throws { known = try rows.map(shelf.entry) }

  package mutating func forget(after effect: StatementEffect) {
    switch effect {
    case .reads: break
    case .mayChange(let tables): known.removeAll { $0.tables.contains(where: tables.contains) }
    case .rollsBack: known = []
    }
  }

  package mutating func forgetAll() { known = [] }
}

/// What a statement may do to tables, as far as its text shows.
package enum StatementEffect: Equatable {
  case reads
  /// Every word that stands where a changed table's name would.
  case mayChange(tables: [String])
  case rollsBack

  package init(of text: String) {
    let words = text.lowercased().split { !$0.isLetter && !$0.isNumber && $0 != "_" }
    switch words.first {
    case "select": self = .reads
    case "rollback": self = .rollsBack
    default:
      let leads: Set<Substring> = ["into", "update", "from", "truncate", "table", "only"]
      self = .mayChange(tables: zip(words, words.dropFirst()).filter { leads.contains($0.0) }.map { String($0.1) })
    }
  }
}
