import CoreServicesInterface

extension Migrations {
  static let invoices: Migrations = Migrations(
    owner: "invoices",
    steps: [
      Step(
        "CREATE TABLE invoices_settings (id BIGINT PRIMARY KEY, settings TEXT NOT NULL)",
        """
        CREATE TABLE invoices_documents (
          sequence BIGINT PRIMARY KEY, id TEXT NOT NULL UNIQUE, order_id TEXT NOT NULL, issued_at BIGINT NOT NULL,
          invoice TEXT NOT NULL, changes TEXT NOT NULL, keep_until BIGINT NOT NULL, is_erased BIGINT NOT NULL,
          customer_id TEXT, email_key TEXT, parties TEXT, xml TEXT, pages TEXT)
        """,
        "CREATE INDEX invoices_documents_by_order ON invoices_documents (order_id)",
        "CREATE INDEX invoices_documents_by_time ON invoices_documents (issued_at, sequence)",
        "CREATE INDEX invoices_documents_to_forget ON invoices_documents (keep_until) WHERE is_erased = 1 AND xml IS NOT NULL"
      ),
      Step(watching: ["invoices_settings"], of: "invoices"),
    ])
}
