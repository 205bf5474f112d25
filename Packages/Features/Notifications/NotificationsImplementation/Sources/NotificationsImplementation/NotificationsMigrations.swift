import CoreServicesInterface
import Models

extension Migrations {
  static let notifications: Migrations = Migrations(
    owner: "notifications",
    steps: [
      Step(
        """
        CREATE TABLE notifications_webhooks (
          id \(.sortableText) PRIMARY KEY, url TEXT NOT NULL, events TEXT NOT NULL, secret TEXT NOT NULL,
          old_secret TEXT, old_secret_until BIGINT)
        """,
        "CREATE TABLE notifications_mail_settings (id BIGINT PRIMARY KEY, sender TEXT, merchant TEXT)",
        """
        CREATE TABLE notifications_outbox (
          position \(.serialKey), id TEXT NOT NULL UNIQUE, receiver TEXT NOT NULL, cause TEXT NOT NULL,
          type TEXT NOT NULL, payload TEXT NOT NULL, status TEXT NOT NULL, created_at BIGINT NOT NULL,
          attempts BIGINT NOT NULL DEFAULT 0, attempted_at BIGINT, error TEXT, due_at BIGINT,
          expires_at BIGINT NOT NULL, about TEXT NOT NULL, UNIQUE (receiver, cause))
        """,
        "CREATE TABLE notifications_anonymized_orders (order_id TEXT PRIMARY KEY)",
        "CREATE INDEX notifications_outbox_about ON notifications_outbox (about)",
        "CREATE INDEX notifications_outbox_listed ON notifications_outbox (receiver, position)",
        "CREATE INDEX notifications_outbox_due ON notifications_outbox (receiver, due_at) WHERE due_at IS NOT NULL",
        """
        CREATE INDEX notifications_outbox_turn ON notifications_outbox (receiver, attempts, position)
        WHERE due_at IS NOT NULL
        """,
        "CREATE INDEX notifications_outbox_finished ON notifications_outbox (expires_at) WHERE due_at IS NULL"),
      Step(
        """
        CREATE TABLE notifications_outages (
          receiver TEXT PRIMARY KEY, began_at BIGINT NOT NULL, paused_until BIGINT, disabled_at BIGINT)
        """),
      Step(
        "ALTER TABLE notifications_outbox ADD COLUMN data_owner TEXT",
        "CREATE INDEX notifications_outbox_owned ON notifications_outbox (data_owner) WHERE data_owner IS NOT NULL",
        "CREATE TABLE notifications_erased_customers (customer_id TEXT PRIMARY KEY)"),
      Step(watching: ["notifications_webhooks", "notifications_mail_settings"], of: "notifications"),
      Step(
        "DROP INDEX notifications_outbox_listed",
        "CREATE INDEX notifications_outbox_listed ON notifications_outbox (receiver, status, position)"),
      Step("ALTER TABLE notifications_mail_settings ADD COLUMN sealed_server TEXT"),
      Step(
        """
        CREATE TABLE notifications_events (
          arrival \(.serialKey), batch BIGINT NOT NULL DEFAULT 0, type TEXT NOT NULL, subject TEXT NOT NULL,
          occurred_at BIGINT NOT NULL, data TEXT, data_owner TEXT)
        """,
        "CREATE INDEX notifications_events_placed ON notifications_events (batch, arrival)",
        "CREATE INDEX notifications_events_owned ON notifications_events (data_owner) WHERE data_owner IS NOT NULL"),
    ])
}
