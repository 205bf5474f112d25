import CoreServicesInterface
import Synchronization

/// One database's caches: for each owner, those of the revision that was seen last.
package final class CacheShelf: Sendable {
  private let latest: Mutex<[String: (revision: Int, storage: CacheStorage)]> = Mutex([:])

  package init() {}

  fileprivate func storage(of owner: String, at revision: Int) -> CacheStorage {
    latest.withLock { latest in
      if let known = latest[owner], known.revision == revision { return known.storage }
      let storage = CacheStorage()
      latest[owner] = (revision, storage)
      return storage
    }
  }
}

/// The revisions that one transaction has read, and that its own changes cannot have altered since.
package struct Revisions {
  package static let query: SQL = "SELECT owner, revision FROM core_revisions"

  private let shelf: CacheShelf
  private var known: [(owner: String, prefix: String, storage: CacheStorage)] = []

  package init(shelf: CacheShelf) { self.shelf = shelf }

  package func storage(of owner: String) -> CacheStorage? { known.first { $0.owner == owner }?.storage }

  /// Takes the rows of ``query``.
  package mutating func learn(_ rows: [Row]) throws {
    known = try rows.map { row in
      let owner: String = try row["owner"]
      return (owner, StatementEffect.prefix(of: owner[...]), shelf.storage(of: owner, at: try row["revision"]))
    }
  }

  package mutating func forget(after effect: StatementEffect) {
    switch effect {
    case .reads: break
    case .mayChange(let prefixes): known.removeAll { prefixes.contains($0.prefix) }
    case .rollsBack: known = []
    }
  }

  package mutating func forgetAll() { known = [] }
}

/// What a statement may do to tables, as far as its text shows.
package enum StatementEffect: Equatable {
  case reads
  /// The first word of every name in it. A table's name starts with its owner's.
  case mayChange(prefixes: [String])
  case rollsBack

  package init(of text: String) {
    let words = text.lowercased().split { !$0.isLetter && !$0.isNumber && $0 != "_" }
    switch words.first {
    case "select": self = .reads
    case "rollback": self = .rollsBack
    default: self = .mayChange(prefixes: Array(Set(words.filter { $0.contains("_") }.map(Self.prefix))))
    }
  }

  fileprivate static func prefix(of name: Substring) -> String {
    String(decoding: name.utf8.prefix { $0 != UInt8(ascii: "_") }, as: UTF8.self)
  }
}
