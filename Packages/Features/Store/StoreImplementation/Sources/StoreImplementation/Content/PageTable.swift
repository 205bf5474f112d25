import CoreServicesInterface
import Models
import StoreInterface

/// Pages as they are stored.
struct PageTable {
  static let notFound: Problem = Problem(.notFound, say("There is no such page."))

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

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

  func policy(_ handle: String) throws -> String? { try find(handle).flatMap { $0.isPublished ? $0.body : nil } }

  func setPolicy(_ handle: String, to body: String?) throws {
    guard let body else { return try delete(handle) }
    var page: StorePage =
      try find(handle) ?? StorePage(handle: handle, title: handle.prefix(1).uppercased() + handle.dropFirst(), body: "")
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

  func delete(_ handle: String) throws { try database.perform("DELETE FROM store_pages WHERE handle = \(handle)") }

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
