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
        "CREATE TABLE checkout_shop (setting TEXT PRIMARY KEY, value TEXT)"),
      Step(
        "ALTER TABLE checkout_checkouts ADD COLUMN hold_payer TEXT",
        "ALTER TABLE checkout_checkouts ADD COLUMN return_key TEXT",
        "CREATE UNIQUE INDEX checkout_by_return_key ON checkout_checkouts (return_key) WHERE return_key IS NOT NULL",
        // Stripe's client secrets, alone or in a link. The payment's job reads them again.
        """
        UPDATE checkout_checkouts SET next_action =
          CASE WHEN next_action LIKE '%"type":"redirect"%' THEN '{"type":"redirect"}' ELSE '{"type":"confirm"}' END
        WHERE next_action LIKE '%!_secret%' ESCAPE '!'
        """),
      Step("ALTER TABLE checkout_checkouts ADD COLUMN tax_place TEXT"),
      Step(
        "ALTER TABLE checkout_checkouts ADD COLUMN note TEXT", "ALTER TABLE checkout_checkouts ADD COLUMN language TEXT"
      ),
      Step(
        "ALTER TABLE checkout_checkouts ADD COLUMN gift_cards TEXT",
        """
        CREATE TABLE checkout_drafts (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, status TEXT NOT NULL, version BIGINT NOT NULL,
          customer_id TEXT, email_key TEXT, order_id TEXT, content TEXT NOT NULL, created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX checkout_drafts_by_status ON checkout_drafts (status, sequence)"),
      Step("ALTER TABLE checkout_checkouts ADD COLUMN pickup TEXT"),
      Step("ALTER TABLE checkout_checkouts ADD COLUMN business TEXT"),
    ])
}
