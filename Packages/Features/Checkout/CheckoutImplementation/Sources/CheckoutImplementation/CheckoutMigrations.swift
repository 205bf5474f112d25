import CoreServicesInterface
import Models

extension Migrations {
  static let checkout: Migrations = Migrations(
    owner: "checkout",
    steps: [
      Step(
        """
        CREATE TABLE checkout_checkouts (
          id TEXT PRIMARY KEY, cart_id TEXT NOT NULL, state TEXT NOT NULL, email TEXT NOT NULL,
          shipping_address TEXT, billing_address TEXT, shipping_method TEXT, hold_expires_at BIGINT,
          frozen TEXT, payment_id TEXT, next_action TEXT, decline_reason TEXT, order_id TEXT,
          email_key TEXT NOT NULL, customer_id TEXT, updated_at BIGINT NOT NULL)
        """,
        "CREATE INDEX checkout_by_customer ON checkout_checkouts (customer_id) WHERE customer_id IS NOT NULL",
        "CREATE INDEX checkout_by_time ON checkout_checkouts (updated_at)",
        "CREATE UNIQUE INDEX checkout_live_by_cart ON checkout_checkouts (cart_id) WHERE state IN ('open', 'paying')",
        "CREATE TABLE checkout_shop (setting TEXT PRIMARY KEY, value TEXT)")
    ])
}
