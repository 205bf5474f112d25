import CoreServicesInterface
import Models

extension Migrations {
  static let pricing: Migrations = Migrations(
    owner: "pricing",
    steps: [
      Step(
        """
        CREATE TABLE pricing_markets (
          id \(.sortableText) PRIMARY KEY, currency TEXT NOT NULL, countries TEXT, prices_include_tax BIGINT NOT NULL,
          rounds_each_line BIGINT NOT NULL, hold_seconds BIGINT NOT NULL, taxes TEXT NOT NULL, shipping TEXT NOT NULL)
        """,
        """
        CREATE TABLE pricing_price_lists (
          id \(.sortableText) PRIMARY KEY, currency TEXT NOT NULL, starts_at BIGINT, ends_at BIGINT)
        """,
        """
        CREATE TABLE pricing_list_prices (
          list_id \(.sortableText) NOT NULL, position BIGINT NOT NULL, variant_id TEXT NOT NULL,
          amount BIGINT NOT NULL, min_quantity BIGINT NOT NULL, PRIMARY KEY (list_id, position))
        """,
        "CREATE INDEX pricing_list_prices_by_variant ON pricing_list_prices (variant_id)",
        """
        CREATE TABLE pricing_promotions (
          id \(.sortableText) PRIMARY KEY, code_key TEXT NOT NULL, ends_at BIGINT NOT NULL, rule TEXT NOT NULL)
        """,
        "CREATE INDEX pricing_promotions_by_code ON pricing_promotions (code_key, ends_at)",
        "CREATE TABLE pricing_use_counts (promotion_id \(.sortableText) PRIMARY KEY, uses BIGINT NOT NULL)",
        """
        CREATE TABLE pricing_uses (
          holder TEXT NOT NULL, promotion_id \(.sortableText) NOT NULL, buyer TEXT NOT NULL,
          customer_id TEXT, is_ordered BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (holder, promotion_id))
        """,
        "CREATE INDEX pricing_uses_by_customer ON pricing_uses (customer_id) WHERE customer_id IS NOT NULL",
        "CREATE INDEX pricing_uses_by_buyer ON pricing_uses (promotion_id, buyer)",
        "CREATE INDEX pricing_uses_held ON pricing_uses (promotion_id) WHERE is_ordered = 0"),
      Step(
        watching: ["pricing_markets", "pricing_price_lists", "pricing_list_prices", "pricing_promotions"], of: "pricing"
      ),
      Step(
        """
        CREATE TABLE pricing_use_parts (
          promotion_id \(.sortableText) NOT NULL, part BIGINT NOT NULL, uses BIGINT NOT NULL, PRIMARY KEY (promotion_id, part))
        """,
        "INSERT INTO pricing_use_parts SELECT promotion_id, 0, uses FROM pricing_use_counts",
        "DROP TABLE pricing_use_counts", "ALTER TABLE pricing_use_parts RENAME TO pricing_use_counts"),
      Step(
        "ALTER TABLE pricing_markets ADD COLUMN zones TEXT", "ALTER TABLE pricing_markets ADD COLUMN weight_unit TEXT",
        "ALTER TABLE pricing_price_lists ADD COLUMN name TEXT",
        """
        CREATE TABLE pricing_tax_tables (
          market TEXT NOT NULL, country \(.sortableText) NOT NULL, region \(.sortableText) NOT NULL,
          tax_class \(.sortableText) NOT NULL, rates BIGINT NOT NULL, imported_at BIGINT NOT NULL,
          PRIMARY KEY (market, country, region, tax_class))
        """,
        """
        CREATE TABLE pricing_tax_places (
          place \(.sortableText) NOT NULL, source \(.sortableText) NOT NULL, position BIGINT NOT NULL, rate TEXT NOT NULL,
          PRIMARY KEY (place, source, position))
        """,
        "CREATE INDEX pricing_tax_places_by_source ON pricing_tax_places (source)"),
      Step(watching: ["pricing_tax_tables", "pricing_tax_places"], of: "pricing"),
      // A dotted capital I, composed and not.
      Step("UPDATE pricing_promotions SET code_key = replace(replace(code_key, '\u{130}', 'I'), 'I\u{307}', 'I')"),
      Step(
        "ALTER TABLE pricing_price_lists ADD COLUMN group_id TEXT",
        "CREATE TABLE pricing_groups (id \(.sortableText) PRIMARY KEY, terms TEXT NOT NULL)",
        "CREATE TABLE pricing_customers (customer_id TEXT PRIMARY KEY, group_id TEXT, checked_vat_id TEXT)"),
      Step(watching: ["pricing_groups", "pricing_customers"], of: "pricing"),
      Step(
        "ALTER TABLE pricing_tax_tables ADD COLUMN exempt_below BIGINT",
        "ALTER TABLE pricing_tax_tables ADD COLUMN on_shipping BIGINT NOT NULL DEFAULT 0"),
    ])
}
