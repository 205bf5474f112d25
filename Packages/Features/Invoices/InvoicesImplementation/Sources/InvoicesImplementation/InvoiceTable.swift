import CoreServicesInterface
import InvoicesInterface
import Models

/// A document, less its files.
struct InvoiceRecord {
  /// One entry of the order's journal that the document takes in, or takes out again.
  struct Change: Codable, Equatable {
    let entry: String
    let rows: [InvoiceRow]
    var isUndone: Bool = false
  }

  let sequence: Int
  let invoice: Invoice
  let changes: [Change]
  let parties: Paper.Parties?
}

/// Documents as they are stored. None is ever deleted, so the highest number is the last.
struct InvoiceTable {
  private static let summary: SQL = "sequence, invoice, changes, parties"

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  /// Whoever issues a document, or changes how they are numbered, holds this until they commit.
  init(locking transaction: any Transaction) throws {
    self.init(transaction)
    try database.lock("invoices")
  }

  func last() throws -> (sequence: Int, issuedAt: Timestamp)? {
    try database.row("SELECT sequence, issued_at FROM invoices_documents ORDER BY sequence DESC LIMIT 1")
      .map { try ($0["sequence"], $0["issued_at"]) }
  }

  func records(of order: OrderID) throws -> [InvoiceRecord] {
    try database.rows("SELECT \(sql: Self.summary) FROM invoices_documents WHERE order_id = \(order) ORDER BY sequence")
      .map(Self.record)
  }

  func records(after sequence: Int) throws -> [InvoiceRecord] {
    try database.rows(
      "SELECT \(sql: Self.summary) FROM invoices_documents WHERE sequence > \(sequence) ORDER BY sequence LIMIT 1000"
    ).map(Self.record)
  }

  /// Dates rise with the numbers, so a period is a run of them.
  func page(_ request: ListInvoices) throws -> Page<Invoice> {
    let paging: Paging<Int> = try Paging(cursor: request.cursor, limit: request.limit)
    func first(from time: Timestamp) throws -> Int {
      try database.row(
        "SELECT sequence FROM invoices_documents WHERE issued_at >= \(time) ORDER BY issued_at, sequence LIMIT 1")?[
          "sequence"] ?? .max
    }
    let (start, end): (Int, Int) = try (request.issuedFrom.map(first) ?? 0, request.issuedBefore.map(first) ?? .max)
    let rows: [Row] = try database.rows(
      """
      SELECT \(sql: Self.summary) FROM invoices_documents WHERE sequence >= \(start) AND sequence < \(min(end, paging.after ?? .max))
      \(sql: request.orderId.map { "AND order_id = \($0)" } ?? "") ORDER BY sequence DESC LIMIT \(paging.fetchLimit)
      """)
    return try paging.page(of: rows.map(Self.record), key: \.sequence, item: \.invoice)
  }

  func files(of id: InvoiceID, order: OrderID? = nil) throws -> (invoice: Invoice, xml: String, pages: [String]) {
    guard let row = try database.row("SELECT * FROM invoices_documents WHERE id = \(id.rawValue)"),
      case let invoice = try Self.record(row).invoice, order ?? invoice.orderId == invoice.orderId
    else { throw Problem(.notFound, say("There is no such invoice.")) }
    guard !invoice.isForgotten else {
      throw Problem(.notFound, say("Its buyer has been erased, and the time to keep it is over."))
    }
    return try (invoice, row["xml"], row[json: "pages"])
  }

  func ids(of subject: ExportCustomerInvoices) throws -> [InvoiceID] {
    try database.rows(
      """
      SELECT id FROM invoices_documents
      WHERE customer_id = \(subject.customerId) OR (customer_id IS NULL AND email_key = \(subject.verifiedEmail)) ORDER BY sequence
      """
    ).map { InvoiceID(rawValue: try $0["id"]) }
  }

  func insert(
    _ record: InvoiceRecord, as paper: Paper, of customer: CustomerID?, isErased: Bool, keptUntil end: Timestamp
  ) throws {
    let invoice: Invoice = record.invoice
    try database.perform(
      """
      INSERT INTO invoices_documents
        (sequence, id, order_id, issued_at, invoice, changes, keep_until, is_erased, customer_id, email_key, parties, xml, pages)
      VALUES (\(record.sequence), \(invoice.id.rawValue), \(invoice.orderId), \(invoice.issuedAt), \(json: invoice),
        \(json: record.changes), \(end), \(isErased), \(customer), \(paper.parties.email.lowercased()), \(json: paper.parties),
        \(CrossIndustryInvoice(paper: paper).text), \(json: InvoiceLayout.pages(of: paper)))
      """)
  }

  func noteErasure(of order: OrderID) throws {
    try database.perform("UPDATE invoices_documents SET is_erased = 1 WHERE order_id = \(order)")
  }

  /// Returns whether there may be more.
  func forgetSome(at now: Timestamp) throws -> Bool {
    try database.execute(
      """
      UPDATE invoices_documents SET customer_id = NULL, email_key = NULL, parties = NULL, xml = NULL, pages = NULL
      WHERE sequence IN (
        SELECT sequence FROM invoices_documents WHERE is_erased = 1 AND xml IS NOT NULL AND keep_until <= \(now) LIMIT 250)
      """) == 250
  }

  private static func record(_ row: Row) throws -> InvoiceRecord {
    var (invoice, parties): (Invoice, Paper.Parties?) = try (row[json: "invoice"], row[json: "parties"])
    invoice.isForgotten = parties == nil
    return try InvoiceRecord(
      sequence: row["sequence"], invoice: invoice, changes: row[json: "changes"], parties: parties)
  }
}
