import CatalogInterface
import CoreServicesInterface
import Models
import MovingInterface
import TextReading

/// Shows imports of every kind alike, Catalog's too.
struct ReportService {
  func get(_ request: GetImportReport, in transaction: any Transaction) throws -> ImportReport {
    try report(request.importId, of: readable(request.importId, in: transaction), in: transaction)
  }

  func list(_ request: ListImportReports, in transaction: any Transaction) throws -> Page<ImportReport> {
    let page: Page<ImportRecord> = try ImportTable(transaction).page(
      Paging(cursor: request.cursor, limit: request.limit))
    let allowed: [ImportRecord] = page.items.filter {
      (try? transaction.caller.authorize(toRead: $0.kind.rawValue)) != nil
    }
    return Page(items: try allowed.map { try report($0.id, of: $0, in: transaction) }, nextCursor: page.nextCursor)
  }

  func export(_ request: ExportImportReport, in transaction: any Transaction) throws -> CSVPage {
    try readable(request.importId, in: transaction)?.kind ?? .products == .products
      ? transaction.send(ExportImportWarnings(importId: ImportID(rawValue: request.importId)))
      : ImportTable(transaction).findings(of: request.importId).csv
  }

  private func readable(_ id: String, in transaction: any Transaction) throws -> ImportRecord? {
    let record: ImportRecord? = try ImportTable(transaction).find(id)
    if let record { try transaction.caller.authorize(toRead: record.kind.rawValue) }
    return record
  }

  private func report(_ id: String, of record: ImportRecord?, in transaction: any Transaction) throws -> ImportReport {
    if let record, record.kind != .products {
      return ImportReport(
        id: id, kind: record.kind, status: record.isRunning ? .running : .completed, createdAt: record.createdAt,
        request: record.request, dryRun: record.request.dryRun == true, done: record.done, total: record.total,
        notes: record.findings.first.map(\.note), noteCount: record.findings.count, counts: [record.count])
    }
    let own: CatalogImport = try transaction.send(GetImport(importId: ImportID(rawValue: id)))
    let counts: [ImportReport.Count] = [("products", own.products), ("variants", own.variants)].map {
      ImportReport.Count(of: $0, created: $1.created, updated: $1.updated)
    }
    return ImportReport(
      id: id, kind: .products, status: own.status == .running ? .running : .completed, createdAt: own.createdAt,
      request: record?.request, dryRun: own.dryRun, done: own.progress.done, total: own.progress.total,
      notes: own.warnings.map {
        ImportNote(kind: $0.kind ?? .remark, row: $0.row, column: $0.column, detail: $0.detail)
      },
      noteCount: own.warningCount,
      counts: counts + (own.collections.map { [ImportReport.Count(of: "collections", updated: $0)] } ?? []),
      changes: own.changes ?? [])
  }
}
