import CoreServicesInterface
import InvoicesInterface
import Models

/// Checks that the series has no gap, and that each document adds up.
struct InvoicesAudit {
  func run(_ request: AuditInvoices, in transaction: any Transaction) throws -> [String] {
    var (findings, last): ([String], Int) = ([], 0)
    while case let records = try InvoiceTable(transaction).records(after: last), !records.isEmpty {
      for record in records {
        let (invoice, rows): (Invoice, [InvoiceRow]) = (record.invoice, record.changes.flatMap(\.rows))
        if record.sequence != last + 1 { findings.append("numbers are missing before \(invoice.number)") }
        if (rows.gross.minorUnits, rows.tax.minorUnits) != (invoice.total, invoice.tax) {
          findings.append("\(invoice.number) is not the sum of its lines")
        }
        last = record.sequence
      }
    }
    return findings
  }

}
