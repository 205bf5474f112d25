import CoreServicesInterface
import Models

extension Migrations {
  static let agents: Migrations = Migrations(
    owner: "agents",
    steps: [
      Step(
        "CREATE TABLE agents_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """
        CREATE TABLE agents_sessions (
          id TEXT PRIMARY KEY, cart_id TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL, order_id TEXT UNIQUE, order_number BIGINT UNIQUE,
          content TEXT NOT NULL)
        """,
        "CREATE INDEX agents_sessions_by_expiry ON agents_sessions (expires_at) WHERE order_id IS NULL",
        """
        CREATE TABLE agents_replies (
          key_hash TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, created_at BIGINT NOT NULL, reply TEXT)
        """,
        "CREATE INDEX agents_replies_by_age ON agents_replies (created_at)")
    ])
}
