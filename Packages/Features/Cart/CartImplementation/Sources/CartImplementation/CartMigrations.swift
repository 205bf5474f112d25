import CoreServicesInterface

extension Migrations {
  static let cart: Migrations = Migrations(
    owner: "cart",
    steps: [
      Step(
        """
        CREATE TABLE cart_carts (
          id TEXT PRIMARY KEY, version BIGINT NOT NULL, market TEXT NOT NULL,
          lines TEXT NOT NULL, codes TEXT NOT NULL, metadata TEXT NOT NULL, customer_id TEXT,
          expires_at BIGINT NOT NULL)
        """,
        "CREATE INDEX cart_carts_by_customer ON cart_carts (customer_id) WHERE customer_id IS NOT NULL",
        "CREATE INDEX cart_carts_by_expiry ON cart_carts (expires_at)",
        "CREATE TABLE cart_saved (customer_id TEXT PRIMARY KEY, cart_id TEXT NOT NULL)")
    ])
}
