import CoreServicesInterface
import Models

extension Migrations {
  static let catalog: Migrations = Migrations(
    owner: "catalog",
    steps: [
      Step(
        // The long columns come last, so that a cart's lookups never read past them.
        """
        CREATE TABLE catalog_products (
          id TEXT PRIMARY KEY, handle \(.sortableText) NOT NULL UNIQUE, status TEXT NOT NULL, title TEXT NOT NULL,
          tags TEXT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL,
          images TEXT NOT NULL, metadata TEXT NOT NULL, description TEXT NOT NULL)
        """,
        """
        CREATE TABLE catalog_variants (
          id TEXT PRIMARY KEY, product_id TEXT NOT NULL, ordinal BIGINT NOT NULL, archived BIGINT NOT NULL, sku TEXT,
          options TEXT NOT NULL, prices TEXT NOT NULL, compare_at_prices TEXT NOT NULL, weight_grams BIGINT NOT NULL,
          tax_class TEXT NOT NULL, requires_shipping BIGINT NOT NULL)
        """,
        "CREATE INDEX catalog_variants_by_product ON catalog_variants (product_id)",
        "CREATE INDEX catalog_variants_by_sku ON catalog_variants (sku)",
        """
        CREATE TABLE catalog_imports (
          id TEXT PRIMARY KEY, currency TEXT NOT NULL, sets_existing_stock BIGINT NOT NULL, dry_run BIGINT NOT NULL,
          product_count BIGINT NOT NULL, created_at BIGINT NOT NULL, tally TEXT NOT NULL, warnings TEXT NOT NULL)
        """,
        "CREATE TABLE catalog_source_keys (source_key TEXT PRIMARY KEY, handle TEXT NOT NULL)",
        "CREATE INDEX catalog_source_keys_by_handle ON catalog_source_keys (handle)",
        "CREATE TABLE catalog_import_batches (number \(.serialKey), import_id TEXT NOT NULL, products TEXT NOT NULL)"),
      .search,
      Step("CREATE TABLE catalog_pictures (id TEXT PRIMARY KEY, content_type TEXT NOT NULL, base64 TEXT NOT NULL)"),
      Step(
        """
        CREATE TABLE catalog_picture_parts (
          picture_id TEXT NOT NULL, number BIGINT NOT NULL, content_type TEXT NOT NULL, total_bytes BIGINT NOT NULL,
          content BYTEA NOT NULL, PRIMARY KEY (picture_id, number))
        """),
      Step(
        sqlite: [
          """
          WITH RECURSIVE parts (id, number, total) AS (
            SELECT id, 0, length(decode(base64, 'base64')) FROM catalog_pictures
            UNION ALL SELECT id, number + 1, total FROM parts WHERE (number + 1) * 98304 < total)
          INSERT INTO catalog_picture_parts
          SELECT id, number, content_type, total, decode(substr(CAST(base64 AS BLOB), number * 131072 + 1, 131072), 'base64')
          FROM parts JOIN catalog_pictures USING (id)
          """
        ],
        // OFFSET keeps a picture from being decoded again for each of its parts.
        postgres: [
          """
          INSERT INTO catalog_picture_parts
          SELECT id, number, content_type, length(bytes), substr(bytes, number * 98304 + 1, 98304)
          FROM (SELECT id, content_type, decode(base64, 'base64') AS bytes FROM catalog_pictures OFFSET 0) AS pictures,
            generate_series(0, (length(bytes) - 1) / 98304) AS number
          """
        ]),
      Step("DROP TABLE catalog_pictures"),
      Step(watching: ["catalog_products", "catalog_variants"], of: "catalog"),
      Step(
        "CREATE INDEX catalog_products_by_status ON catalog_products (status, handle)",
        "CREATE INDEX catalog_tag_counts_by_use ON catalog_tag_counts (currency, products DESC, tag)"),
      Step(watching: ["catalog_listings", "catalog_search_documents", "catalog_tag_counts"], of: "catalog_lists"),
      Step("CREATE INDEX catalog_variants_by_tax_class ON catalog_variants (tax_class) WHERE tax_class <> 'standard'"),
      Step(
        "ALTER TABLE catalog_products ADD COLUMN details TEXT",
        "ALTER TABLE catalog_variants ADD COLUMN barcode TEXT",
        "ALTER TABLE catalog_variants ADD COLUMN image_url TEXT",
        // A document without facets has yet to be indexed by this version.
        "ALTER TABLE catalog_search_documents ADD COLUMN facets TEXT",
        "CREATE INDEX catalog_search_documents_stale ON catalog_search_documents (number) WHERE facets IS NULL",
        """
        CREATE TABLE catalog_collections (
          id TEXT PRIMARY KEY, handle \(.sortableText) NOT NULL UNIQUE, filled_to TEXT, selection TEXT,
          content TEXT NOT NULL)
        """,
        """
        CREATE TABLE catalog_collection_members (
          collection_id TEXT NOT NULL, number BIGINT NOT NULL, product_id TEXT NOT NULL, place BIGINT NOT NULL,
          PRIMARY KEY (collection_id, number))
        """,
        "CREATE INDEX catalog_collection_members_by_product ON catalog_collection_members (product_id)",
        "CREATE TABLE catalog_picture_states (picture_id TEXT PRIMARY KEY, is_resized BIGINT NOT NULL, check_at BIGINT)",
        // Nobody knows who uses these, so each stays until a product has had it and let it go.
        "INSERT INTO catalog_picture_states SELECT picture_id, 0, NULL FROM catalog_picture_parts WHERE number = 0",
        "CREATE INDEX catalog_picture_states_due ON catalog_picture_states (check_at) WHERE check_at IS NOT NULL",
        "CREATE INDEX catalog_picture_states_unsized ON catalog_picture_states (picture_id) WHERE is_resized = 0",
        """
        CREATE TABLE catalog_picture_uses (
          picture_id TEXT NOT NULL, product_id TEXT NOT NULL, PRIMARY KEY (picture_id, product_id))
        """),
      Step(watching: ["catalog_collections"], of: "catalog"),
      Step(watching: ["catalog_collection_members"], of: "catalog_lists"),
      Step(
        "CREATE INDEX catalog_products_by_status_and_age ON catalog_products (status, id)",
        "CREATE INDEX catalog_products_by_title ON catalog_products (lower(title), handle, status)",
        "ALTER TABLE catalog_variants ADD COLUMN content TEXT",
        "ALTER TABLE catalog_products ADD COLUMN version BIGINT NOT NULL DEFAULT 1",
        "CREATE TABLE catalog_private_values (product_id TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (product_id, name))",
        "CREATE INDEX catalog_private_values_by_value ON catalog_private_values (name, value)",
        """
        CREATE TABLE catalog_price_history (
          variant_id TEXT NOT NULL, currency TEXT NOT NULL, since BIGINT NOT NULL, price BIGINT NOT NULL,
          PRIMARY KEY (variant_id, currency, since))
        """),
      Step(
        "CREATE TABLE catalog_import_findings (number \(.serialKey), import_id TEXT NOT NULL, findings TEXT NOT NULL)",
        "CREATE INDEX catalog_import_findings_by_import ON catalog_import_findings (import_id)",
        "CREATE TABLE catalog_column_matches (number \(.serialKey), header TEXT NOT NULL, columns TEXT NOT NULL)",
        "CREATE TABLE catalog_picture_copy (id BIGINT PRIMARY KEY, last_handle TEXT NOT NULL, state TEXT NOT NULL)",
        "CREATE TABLE catalog_picture_sources (url_hash TEXT PRIMARY KEY, picture_id TEXT NOT NULL)"),
    ])
}
