import CoreServicesInterface
import Models

extension Migrations {
  static let auth: Migrations = Migrations(
    owner: "auth",
    steps: [
      Step(
        """
        CREATE TABLE auth_admin_keys (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
          scopes TEXT NOT NULL, created_at BIGINT NOT NULL, revoked_at BIGINT)
        """,
        """
        CREATE TABLE auth_admin_changes (
          sequence \(.serialKey), made_at BIGINT NOT NULL, key_id TEXT NOT NULL, key_name TEXT NOT NULL,
          message TEXT NOT NULL, target TEXT, request_id TEXT)
        """,
        """
        CREATE TABLE auth_customers (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, email TEXT NOT NULL, email_key TEXT NOT NULL UNIQUE,
          is_verified BIGINT NOT NULL, password_hash TEXT NOT NULL, name TEXT, addresses TEXT NOT NULL,
          created_at BIGINT NOT NULL)
        """,
        """
        CREATE TABLE auth_tokens (
          hash TEXT PRIMARY KEY, purpose TEXT NOT NULL, customer_id TEXT NOT NULL, expires_at BIGINT NOT NULL)
        """,
        "CREATE INDEX auth_tokens_by_customer ON auth_tokens (customer_id)",
        "CREATE INDEX auth_tokens_by_expiry ON auth_tokens (expires_at)"),
      Step(
        """
        CREATE TABLE auth_staff (
          id TEXT PRIMARY KEY, email TEXT NOT NULL, email_key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, role TEXT NOT NULL,
          password_hash TEXT, two_steps TEXT, created_at BIGINT NOT NULL)
        """,
        "CREATE TABLE auth_admin_tokens (hash TEXT PRIMARY KEY, holder TEXT NOT NULL, expires_at BIGINT NOT NULL)"),
      Step("ALTER TABLE auth_customers ADD COLUMN updated_at BIGINT"),
    ])
}
