import CoreServicesInterface

extension Migrations {
  static let orders: Migrations = Migrations(
    owner: "orders",
    steps: [
      Step(
        """
        CREATE TABLE orders_orders (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, checkout_id TEXT NOT NULL UNIQUE, payment_id TEXT UNIQUE,
          placed_at BIGINT NOT NULL, email_key TEXT NOT NULL, status TEXT NOT NULL, payment_status TEXT NOT NULL,
          fulfillment_status TEXT NOT NULL, sale TEXT NOT NULL, history TEXT NOT NULL, customer_id TEXT,
          currency TEXT NOT NULL, paid BIGINT NOT NULL, refunded BIGINT NOT NULL)
        """,
        "CREATE INDEX orders_orders_by_customer ON orders_orders (customer_id, sequence) WHERE customer_id IS NOT NULL",
        "CREATE INDEX orders_orders_by_email ON orders_orders (email_key, sequence)",
        "CREATE INDEX orders_orders_by_status ON orders_orders (status, sequence)",
        "CREATE INDEX orders_orders_by_time ON orders_orders (placed_at)"),
      Step(
        "DROP INDEX orders_orders_by_status",
        """
        CREATE INDEX orders_orders_by_statuses
        ON orders_orders (status, payment_status, fulfillment_status, placed_at, sequence)
        """,
        """
        CREATE TABLE orders_sales (
          starts_at BIGINT NOT NULL, currency TEXT NOT NULL, orders BIGINT NOT NULL, refunded BIGINT NOT NULL,
          net BIGINT NOT NULL, PRIMARY KEY (starts_at, currency))
        """,
        """
        CREATE TABLE orders_sales_changes (
          number \(.serialKey), starts_at BIGINT NOT NULL, currency TEXT NOT NULL, orders BIGINT NOT NULL,
          refunded BIGINT NOT NULL, net BIGINT NOT NULL)
        """,
        """
        INSERT INTO orders_sales
        SELECT placed_at / 900000 * 900000, currency, COUNT(*), SUM(refunded), SUM(paid - refunded) FROM orders_orders
        WHERE payment_status NOT IN ('pending', 'failed') GROUP BY 1, 2
        """,
        """
        CREATE TABLE orders_reversals (
          second \(.sortableText) NOT NULL, sequence BIGINT NOT NULL, PRIMARY KEY (second, sequence))
        """),
      // Every time in the history of an order with a refund or a cancellation: a few too many do no harm.
      Step(
        sqlite: ["'$.refunds'", "'$.timeline'"].map { (list: SQL) in
          """
          INSERT INTO orders_reversals
          SELECT substr(json_extract(entry.value, '$.at'), 1, 19), sequence
          FROM orders_orders, json_each(history, \(sql: list)) AS entry WHERE \(sql: isReversed) ON CONFLICT DO NOTHING
          """
        },
        postgres: ["'refunds'", "'timeline'"].map { (list: SQL) in
          #"""
          INSERT INTO orders_reversals
          SELECT substr(entry ->> 'at', 1, 19), sequence
          FROM orders_orders, json_array_elements(CAST(replace(history, '\u0000', '\u0020') AS JSON) -> \#(sql: list)) AS entry
          WHERE \#(sql: isReversed) ON CONFLICT DO NOTHING
          """#
        }),
      Step(
        "ALTER TABLE orders_sales ADD COLUMN tax BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE orders_sales_changes ADD COLUMN tax BIGINT NOT NULL DEFAULT 0"),
      Step(
        sqlite: [
          enteringTax(
            """
            json_extract(sale, '$.basket.totals.tax') - (
              SELECT COALESCE(SUM(json_extract(value, '$.tax')), 0) FROM json_each(history, '$.refunds')
              WHERE json_extract(value, '$.status') IN ('pending', 'succeeded'))
            """)
        ],
        postgres: [
          enteringTax(
            #"""
            CAST(CAST(replace(sale, '\u0000', '\u0020') AS JSON) #>> '{basket,totals,tax}' AS BIGINT) - (
              SELECT COALESCE(SUM(CAST(entry ->> 'tax' AS BIGINT)), 0)
              FROM json_array_elements(CAST(replace(history, '\u0000', '\u0020') AS JSON) -> 'refunds') AS entry
              WHERE entry ->> 'status' IN ('pending', 'succeeded'))
            """#)
        ]),
      Step(
        "CREATE TABLE orders_returns (sequence \(.serialKey), id TEXT NOT NULL UNIQUE, order_id TEXT NOT NULL, status TEXT NOT NULL)",
        "CREATE INDEX orders_returns_by_status ON orders_returns (status, sequence)",
        "CREATE INDEX orders_returns_by_order ON orders_returns (order_id)",
        "CREATE TABLE orders_return_policy (id BIGINT PRIMARY KEY, policy TEXT NOT NULL)"),
      Step(
        "ALTER TABLE orders_orders ADD COLUMN digest TEXT",
        "ALTER TABLE orders_orders ADD COLUMN digested_in TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX orders_orders_by_digest ON orders_orders (digested_in)",
        """
        CREATE TABLE orders_figures (
          report TEXT NOT NULL, day \(.sortableText) NOT NULL, currency TEXT NOT NULL, name \(.sortableText) NOT NULL, detail \(.sortableText) NOT NULL,
          count BIGINT NOT NULL, amount BIGINT NOT NULL, tax BIGINT NOT NULL, PRIMARY KEY (report, day, currency, name, detail))
        """,
        """
        CREATE TABLE orders_buyers (
          email \(.sortableText) PRIMARY KEY, words TEXT NOT NULL, latest BIGINT NOT NULL, orders BIGINT NOT NULL, spent BIGINT NOT NULL,
          buyer TEXT NOT NULL)
        """,
        """
        CREATE INDEX orders_figures_by_product ON orders_figures (currency, name, detail, day, count, amount, tax)
        WHERE report = 'products'
        """,
        """
        CREATE TABLE orders_product_bounds (
          currency TEXT NOT NULL, name \(.sortableText) NOT NULL, detail \(.sortableText) NOT NULL, bound BIGINT NOT NULL,
          PRIMARY KEY (currency, name, detail))
        """,
        "CREATE INDEX orders_product_bounds_by_bound ON orders_product_bounds (bound)",
        "CREATE INDEX orders_buyers_by_latest ON orders_buyers (latest, email, words)",
        "CREATE INDEX orders_buyers_by_orders ON orders_buyers (orders, email, words)",
        "CREATE INDEX orders_buyers_by_spent ON orders_buyers (spent, email, words)"),
      Step(
        "ALTER TABLE orders_orders ADD COLUMN changed_at BIGINT",
        "CREATE INDEX orders_orders_by_change ON orders_orders (changed_at) WHERE changed_at IS NOT NULL",
        "CREATE TABLE orders_private_values (order_id TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (order_id, name))",
        "CREATE INDEX orders_private_values_by_value ON orders_private_values (name, value)"),
    ])

  /// Each order's tax is worked out first, or the grouping would hold every order's JSON in memory.
  private static func enteringTax(_ kept: SQL) -> SQL {
    """
    WITH taxed AS MATERIALIZED (
      SELECT placed_at, currency, \(sql: kept) AS tax FROM orders_orders WHERE payment_status NOT IN ('pending', 'failed'))
    INSERT INTO orders_sales (starts_at, currency, orders, refunded, net, tax)
    SELECT placed_at / 900000 * 900000, currency, 0, 0, 0, SUM(tax) FROM taxed GROUP BY 1, 2
    ON CONFLICT (starts_at, currency) DO UPDATE SET tax = excluded.tax
    """
  }

  private static let isReversed: SQL = #"status = 'canceled' OR history NOT LIKE '%"refunds":[]%'"#
}
