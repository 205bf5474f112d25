import CoreServicesInterface

extension Migrations {
  static let store: Migrations = Migrations(
    owner: "store",
    steps: [
      Step("ALTER TABLE checkout_shop RENAME TO store_settings"), Step(watching: ["store_settings"], of: "store"),
      Step(
        """
        CREATE TABLE store_pages (
          handle \(.sortableText) PRIMARY KEY, title TEXT NOT NULL, is_published BIGINT NOT NULL, seo_title TEXT,
          seo_description TEXT, translations TEXT, body TEXT NOT NULL)
        """,
        """
        INSERT INTO store_pages (handle, title, is_published, body)
        SELECT setting, upper(substr(setting, 1, 1)) || substr(setting, 2), 1, value FROM store_settings
        WHERE setting IN ('terms', 'privacy', 'returns') AND value IS NOT NULL
        """,
        "DELETE FROM store_settings WHERE setting IN ('terms', 'privacy', 'returns')",
        "CREATE TABLE store_redirects (path \(.sortableText) PRIMARY KEY, target TEXT NOT NULL)"),
      Step(watching: ["store_pages"], of: "store"),
    ])
}
