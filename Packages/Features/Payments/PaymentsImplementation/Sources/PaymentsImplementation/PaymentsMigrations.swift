import CoreServicesInterface
import Models

extension Migrations {
  static let payments: Migrations = Migrations(
    owner: "payments",
    steps: [
      Step(
        """
        CREATE TABLE payments_attempts (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, checkout_id TEXT NOT NULL, provider TEXT NOT NULL,
          reference TEXT, status TEXT NOT NULL, amount BIGINT NOT NULL, currency TEXT NOT NULL, email TEXT NOT NULL,
          is_being_canceled BIGINT NOT NULL DEFAULT 0, is_abandoned BIGINT NOT NULL DEFAULT 0,
          refunded BIGINT NOT NULL DEFAULT 0, decline_reason TEXT, instructions TEXT, due_at BIGINT,
          created_at BIGINT NOT NULL)
        """,
        """
        CREATE TABLE payments_refunds (
          id TEXT PRIMARY KEY, payment_id TEXT NOT NULL, amount BIGINT NOT NULL, status TEXT NOT NULL,
          reference TEXT, failure_reason TEXT)
        """,
        "CREATE INDEX payments_refunds_by_payment ON payments_refunds (payment_id)",
        """
        CREATE TABLE payments_manual_settings (
          id BIGINT PRIMARY KEY, enabled BIGINT, instructions TEXT, cancel_after_seconds BIGINT)
        """),
      Step(
        "ALTER TABLE payments_attempts ADD COLUMN description TEXT",
        "ALTER TABLE payments_attempts ADD COLUMN shipping_address TEXT",
        "ALTER TABLE payments_attempts ADD COLUMN is_given_up BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE payments_attempts ADD COLUMN paid_at BIGINT",
        "CREATE INDEX payments_attempts_by_paid_at ON payments_attempts (provider, paid_at) WHERE paid_at IS NOT NULL",
        "ALTER TABLE payments_manual_settings ADD COLUMN unpaid_order_limit BIGINT",
        "ALTER TABLE payments_manual_settings ADD COLUMN unpaid_unit_limit BIGINT",
        "CREATE TABLE payments_unpaid (payment_id TEXT PRIMARY KEY, client TEXT NOT NULL, units BIGINT NOT NULL)",
        "CREATE INDEX payments_unpaid_by_client ON payments_unpaid (client)",
        "CREATE TABLE payments_event_times (provider TEXT PRIMARY KEY, verified_at BIGINT, refused_at BIGINT)",
        "CREATE TABLE payments_rehearsals (id TEXT PRIMARY KEY, started_at BIGINT NOT NULL, heard_at BIGINT)"),
      Step(
        "ALTER TABLE payments_attempts ADD COLUMN is_missing BIGINT NOT NULL DEFAULT 0",
        "CREATE INDEX payments_attempts_missing ON payments_attempts (provider) WHERE is_missing = 1"),
      Step(watching: ["payments_manual_settings"], of: "payments"),
      Step("CREATE INDEX payments_attempts_by_status ON payments_attempts (status, sequence)"),
      Step("ALTER TABLE payments_attempts ADD COLUMN order_id TEXT"),
      Step("CREATE TABLE payments_secrets (provider TEXT PRIMARY KEY, sealed TEXT NOT NULL)"),
      Step(watching: ["payments_secrets"], of: "payments"),
      Step(
        "ALTER TABLE payments_manual_settings ADD COLUMN cash_on_delivery BIGINT",
        "ALTER TABLE payments_manual_settings ADD COLUMN iban TEXT",
        "ALTER TABLE payments_manual_settings ADD COLUMN account_holder TEXT"),
    ])
}
