import CoreServicesInterface
import Models
import StoreInterface

/// Pages as they are stored.
struct PageTable {
  static let notFound: Problem = Problem(.notFound, say("There is no such page."))

  private let database: any SQLConnection

  private let settings: SettingsTable

  init(_ transaction: any Transaction) { (database, settings) = (transaction.database, SettingsTable(transaction)) }

  func find(_ handle: String) throws -> StorePage? {
    try database.row("SELECT * FROM store_pages WHERE handle = \(handle)").map(page)
  }

  func get(_ handle: String) throws -> StorePage {
    guard let page = try find(handle) else { throw Self.notFound }
    return page
  }

  /// Without their bodies.
  func pages(_ paging: Paging<String>, includingHidden: Bool) throws -> [StorePage] {
    try database.rows(
      """
      SELECT handle, title, is_published, seo_title, seo_description, translations, '' AS body FROM store_pages
      WHERE handle > \(paging.after ?? "") AND is_published >= \(!includingHidden) ORDER BY handle LIMIT \(paging.fetchLimit)
      """
    ).map(page)
  }

  func policyHandles() throws -> [String: String] {
    let renamed: [String: String] = try settings.value(of: "policies") ?? [:]
    return ["terms", "privacy", "returns", "withdrawal", "imprint"].reduce(into: [:]) { $0[$1] = renamed[$1] ?? $1 }
  }

  func policy(_ name: String) throws -> String? {
    try find(policyHandles()[name] ?? name).flatMap { $0.isPublished ? $0.body : nil }
  }

  /// A policy stays with its page.
  func rename(_ page: StorePage, from old: String) throws {
    try database.perform("UPDATE store_pages SET handle = \(page.handle) WHERE handle = \(old)")
    try settings.set("policies", json: policyHandles().mapValues { $0 == old ? page.handle : $0 })
  }

  func setPolicy(_ name: String, to body: String?) throws {
    let handle: String = try policyHandles()[name] ?? name
    guard let body else { return try delete(handle) }
    var page: StorePage =
      try find(handle) ?? StorePage(handle: handle, title: name.prefix(1).uppercased() + name.dropFirst(), body: "")
    (page.body, page.isPublished) = (body, true)
    try save(page)
  }

  func save(_ page: StorePage) throws {
    try database.perform(
      """
      INSERT INTO store_pages (handle, title, is_published, seo_title, seo_description, translations, body)
      VALUES (\(page.handle), \(page.title), \(page.isPublished), \(page.seoTitle), \(page.seoDescription),
        \(json: page.translations), \(page.body))
      ON CONFLICT (handle) DO UPDATE SET title = excluded.title, is_published = excluded.is_published,
        seo_title = excluded.seo_title, seo_description = excluded.seo_description,
        translations = excluded.translations, body = excluded.body
      """)
  }

  func delete(_ handle: String) throws {
    try database.perform("DELETE FROM store_pages WHERE handle = \(handle)")
    let handles: [String: String] = try policyHandles()
    try settings.set("policies", json: Dictionary(uniqueKeysWithValues: handles.map { ($0, $1 == handle ? $0 : $1) }))
  }

  func mentions(_ text: String) throws -> Bool {
    try database.row("SELECT 1 FROM store_pages WHERE body || COALESCE(translations, '') LIKE \("%\(text)%") LIMIT 1")
      != nil
  }

  private func page(_ row: Row) throws -> StorePage {
    var page: StorePage = try StorePage(handle: row["handle"], title: row["title"], body: row["body"])
    (page.isPublished, page.seoTitle, page.seoDescription) = try (
      row["is_published"], row["seo_title"], row["seo_description"]
    )
    page.translations = try row[json: "translations"]
    return page
  }
}
