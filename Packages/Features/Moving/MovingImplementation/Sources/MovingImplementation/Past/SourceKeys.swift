import CoreServicesInterface
import Models

/// Remembers what became of a file's customers and gift cards, so that importing them again adds nothing.
///
/// It knows them by a hash alone, which lets it keep out a customer who has been erased.
struct SourceKeys {
  /// One customer or card.
  struct Source {
    /// Its id in the shop. An erased customer has none.
    let target: String?
    let details: String?
  }

  let cryptography: any Cryptography

  func key(_ kind: SheetKind, _ name: String) -> String {
    Array(cryptography.sha256(Array("\(kind) \(name)".utf8)).prefix(16)).hex
  }

  /// By name.
  func sources(_ kind: SheetKind, named names: [String], in transaction: any Transaction) throws -> [String: Source] {
    let byKey: [String: String] = names.reduce(into: [:]) { $0[key(kind, $1)] = $1 }
    return try transaction.database.rows("SELECT * FROM moving_sources WHERE source IN \(list: byKey.keys)").reduce(
      into: [:]) {
        $0[byKey[try $1["source"]] ?? ""] = try Source(target: $1["target"], details: $1["details"])
      }
  }

  /// Those of these addresses, in lower case, whose customers have been erased.
  func erased(among emails: [String?], in transaction: any Transaction) throws -> Set<String?> {
    Set(
      try sources(.customers, named: emails.compactMap { $0?.lowercased() }, in: transaction).filter {
        $1.target == nil
      }.map(\.key))
  }

  func save(
    _ source: Source, _ kind: SheetKind, named name: String, awaitsMail: Bool = false, in transaction: any Transaction
  ) throws {
    try transaction.database.perform(
      """
      INSERT INTO moving_sources (source, kind, target, details, mail)
      VALUES (\(key(kind, name)), \(kind.rawValue), \(source.target), \(source.details), \(awaitsMail ? "waiting" : nil))
      ON CONFLICT (source) DO UPDATE SET target = excluded.target, details = excluded.details
      """)
  }
}
