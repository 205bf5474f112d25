import CatalogInterface
import CoreServicesInterface
import Models
import StoreInterface

/// Where pages have gone. A redirect counts only while there is no page at its path.
struct RedirectService {
  private static let longestChain: Int = 20
  /// It must fit in an index, and in a cursor.
  private static let longestPath: Int = 1024
  private static let notFound: Problem = Problem(.notFound, say("There is no such redirect."))

  func put(_ request: PutRedirect, in transaction: any Transaction) throws -> Redirect {
    let redirect: Redirect = Redirect(from: Self.path(of: request.from), to: request.to)
    guard redirect.from != "/", redirect.from.utf8.count <= Self.longestPath else {
      throw Problem(.invalid, field: "from", say("must be a page's path, of at most \(Self.longestPath) characters"))
    }
    _ = try SettingsTable(locking: transaction)
    if try ([redirect.to] + chain(from: redirect.to, in: transaction)).contains(where: {
      $0.hasPrefix("/") && Self.path(of: $0) == redirect.from
    }) {
      throw Problem(.invalid, field: "to", say("leads back to the old address"))
    }
    try save(redirect, in: transaction)
    return redirect
  }

  func get(_ request: GetRedirect, in transaction: any Transaction) throws -> Redirect {
    let path: String = Self.path(of: request.from)
    // Only the first step is taken, since there may be a page at the next one.
    guard let target = try chain(from: path, in: transaction).first else { throw Self.notFound }
    return Redirect(from: path, to: target)
  }

  func list(_ request: ListRedirects, in transaction: any Transaction) throws -> Page<Redirect> {
    let paging: Paging<String> = try Paging(cursor: request.cursor, limit: request.limit)
    let rows: [Row] = try transaction.database.rows(
      "SELECT * FROM store_redirects WHERE path > \(paging.after ?? "") ORDER BY path LIMIT \(paging.fetchLimit)")
    return try paging.page(
      of: rows, key: { try $0["path"] }, item: { try Redirect(from: $0["path"], to: $0["target"]) })
  }

  func delete(_ request: DeleteRedirect, in transaction: any Transaction) throws -> Done {
    guard try remove(request.from, in: transaction) else { throw Self.notFound }
    return Done()
  }

  func follow(_ move: AddressMoved, in transaction: any Transaction) throws {
    _ = try SettingsTable(locking: transaction)
    _ = try remove(move.to, in: transaction)
    // Something else may yet take the old address, so what led there must lead on.
    try transaction.database.perform("UPDATE store_redirects SET target = \(move.to) WHERE target = \(move.from)")
    if move.from.utf8.count <= Self.longestPath { try save(Redirect(from: move.from, to: move.to), in: transaction) }
  }

  /// The path alone, spelled as our own links spell it.
  private static func path(of address: String) -> String {
    let steps: [Substring] = address.prefix { $0 != "?" && $0 != "#" }.split(separator: "/")
    return "/"
      + steps.dropFirst(address.hasPrefix("/") ? 0 : 2).map {
        (String(percentEncoded: $0.utf8) ?? String($0)).percentEncoded
      }
      .joined(separator: "/")
  }

  private func chain(from start: String, in transaction: any Transaction) throws -> [String] {
    var targets: [String] = []
    while targets.count < Self.longestChain, case let last = targets.last ?? start, last.hasPrefix("/"),
      let row = try transaction.database.row("SELECT target FROM store_redirects WHERE path = \(Self.path(of: last))")
    {
      targets.append(try row["target"])
    }
    return targets
  }

  private func save(_ redirect: Redirect, in transaction: any Transaction) throws {
    try transaction.database.perform(
      """
      INSERT INTO store_redirects (path, target) VALUES (\(redirect.from), \(redirect.to))
      ON CONFLICT (path) DO UPDATE SET target = excluded.target
      """)
  }

  private func remove(_ address: String, in transaction: any Transaction) throws -> Bool {
    try transaction.database.execute("DELETE FROM store_redirects WHERE path = \(Self.path(of: address))") > 0
  }
}
