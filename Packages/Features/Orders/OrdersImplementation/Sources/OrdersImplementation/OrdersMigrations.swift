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
        "CREATE INDEX orders_orders_by_time ON orders_orders (placed_at)")
    ])
}
