import CoreServicesInterface
import Models

extension Migrations {
  static let moving: Migrations = Migrations(
    owner: "moving",
    steps: [
      Step(
        "CREATE TABLE moving_files (id TEXT PRIMARY KEY, created_at BIGINT NOT NULL, size BIGINT NOT NULL, file TEXT NOT NULL)",
        "CREATE TABLE moving_file_parts (file_id TEXT NOT NULL, number BIGINT NOT NULL, base64 TEXT NOT NULL, PRIMARY KEY (file_id, number))",
        """
        CREATE TABLE moving_imports (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, created_at BIGINT NOT NULL, is_running BIGINT NOT NULL,
          record TEXT NOT NULL)
        """,
        "CREATE TABLE moving_batches (number \(.serialKey), import_id TEXT NOT NULL, created_at BIGINT NOT NULL, records TEXT NOT NULL)",
        "CREATE INDEX moving_batches_by_import ON moving_batches (import_id, number)",
        "CREATE TABLE moving_findings (number \(.serialKey), import_id TEXT NOT NULL, findings TEXT NOT NULL)",
        "CREATE INDEX moving_findings_by_import ON moving_findings (import_id)",
        "CREATE TABLE moving_sources (source TEXT PRIMARY KEY, kind TEXT NOT NULL, target TEXT, details TEXT, mail TEXT)",
        "CREATE INDEX moving_sources_by_mail ON moving_sources (mail, kind) WHERE mail IS NOT NULL",
        """
        CREATE TABLE moving_orders (
          sequence \(.serialKey), name_key TEXT NOT NULL, placed_at BIGINT NOT NULL, email_key TEXT, buyer_key TEXT NOT NULL,
          is_erased BIGINT NOT NULL DEFAULT 0, content TEXT NOT NULL)
        """,
        "CREATE INDEX moving_orders_by_name ON moving_orders (name_key)",
        "CREATE INDEX moving_orders_by_email ON moving_orders (email_key)",
        "CREATE INDEX moving_orders_by_time ON moving_orders (placed_at, sequence, buyer_key)")
    ])
}
