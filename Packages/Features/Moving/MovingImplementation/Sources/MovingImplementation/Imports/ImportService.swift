import CatalogInterface
import CoreServicesInterface
import Models
import MovingInterface
import PricingInterface
import TextReading

/// Imports a file in two stages: a check of all of it that changes nothing, then a job that applies it in batches.
struct ImportService {
  /// With this many errors, the rest of a file is not worth reading.
  private static let enoughErrors: Int = 100

  let keys: SourceKeys
  let bus: any MessageSender

  func start(_ request: StartImport, in workflow: any WorkflowContext) async throws -> ImportReport {
    let (record, currency): (ImportRecord, Currency) = try await workflow.read { transaction in
      let kind: SheetKind = try FileTable(transaction).get(request.fileId).kind
      try transaction.caller.authorize(toImport: kind)
      return try (
        ImportRecord(
          id: (transaction.newID() as ImportID).rawValue, kind: kind, request: request, createdAt: transaction.now),
        request.currency ?? transaction.send(GetMarketSummary(market: .default)).currency
      )
    }
    let (checked, findings): (ImportRecord, [Finding]) =
      if record.kind == .products { try await (handToCatalog(record, in: workflow), []) } else {
        try await check(record, with: importer(of: record.kind), currency: currency, in: workflow)
      }
    return try await workflow.begin { transaction in
      _ = try ImportTable(transaction).lockOldestRunning()
      try ImportTable(transaction).save(checked, adding: findings)
      if request.dryRun != true {
        try FileTable(transaction).delete(request.fileId)
        try transaction.schedule(ContinueImports(), key: "", at: transaction.now)
        if checked.kind == .products, request.copyPictures == true { _ = try transaction.send(CopyPictures()) }
      }
      return try ReportService().get(GetImportReport(importId: checked.id), in: transaction)
    }
  }

  func advance(_ job: ContinueImports, in transaction: any Transaction) throws -> Done {
    guard let record = try ImportTable(transaction).lockOldestRunning() else { return Done() }
    // Stock can only be counted for products that have come in.
    let mustWait: Bool = try record.kind == .inventory && transaction.send(IsCatalogImporting())
    if !mustWait { try applyBatch(of: record, with: importer(of: record.kind), in: transaction) }
    try transaction.schedule(job, key: "", at: transaction.now.adding(seconds: mustWait ? 1 : 0))
    return Done()
  }

  private func importer(of kind: SheetKind) throws(Problem) -> any Importer {
    switch kind {
    case .customers: CustomerImporter(keys: keys)
    case .orders: OrderImporter(keys: keys)
    case .inventory: InventoryImporter(keys: keys)
    case .discounts: DiscountImporter(keys: keys)
    case .giftCards: GiftCardImporter(keys: keys)
    case .redirects: RedirectImporter()
    default: throw Problem(.invalid, field: "file", say("holds tax rates; import it on its market's page of taxes"))
    }
  }

  private func handToCatalog(_ record: ImportRecord, in workflow: any WorkflowContext) async throws -> ImportRecord {
    let own: StartImport = record.request
    var request: ImportCatalog = ImportCatalog(
      file: Upload(bytes: try await workflow.read { try FileTable($0).bytes(of: own.fileId) }), currency: own.currency,
      dryRun: own.dryRun, stock: own.stock)
    (request.skipBadRows, request.columns) = (own.skipBadRows, own.columns)
    let id: ImportID = try await bus.send(request, Envelope(caller: .system)).id
    return ImportRecord(id: id.rawValue, kind: .products, request: own, createdAt: record.createdAt)
  }

  /// Batches are stored as they are read, so that memory holds only one. Nothing reads them until the import is saved.
  private func check<Kind: Importer>(
    _ record: ImportRecord, with importer: Kind, currency: Currency, in workflow: any WorkflowContext
  ) async throws -> (ImportRecord, [Finding]) {
    let (id, request): (String, StartImport) = (record.id, record.request)
    var sheet: RecordSheet<Kind> = try RecordSheet(
      await workflow.read { try FileTable($0).bytes(of: request.fileId) }, for: importer, currency: currency)
    var (record, forecast): (ImportRecord, Outcome) = (
      record, Outcome(isDryRun: true, locations: sheet.reading.locations, count: record.count)
    )
    let skipsBadRows: Bool = request.skipBadRows == true
    while skipsBadRows || sheet.reading.notes.errors.count < Self.enoughErrors, let batch = sheet.nextBatch() {
      guard !batch.isEmpty, skipsBadRows || sheet.reading.notes.errors.count == 0 else { continue }
      record.total += batch.count
      if request.dryRun == true {
        let part: Outcome = try await workflow.read { [locations = forecast.locations, count = forecast.count] in
          var part: Outcome = Outcome(isDryRun: true, locations: locations, count: count)
          try importer.apply(batch, &part, in: $0)
          return part
        }
        (forecast.count, record.done) = (part.count, record.total)
        forecast.findings += part.findings
      } else {
        let json: String = String(decoding: try JSON.serialize(batch), as: UTF8.self)
        try await workflow.write { try ImportTable($0).addBatch(json, to: id) }
      }
    }
    let notes: ImportNotes = sheet.reading.notes
    guard notes.errors.count == 0 || skipsBadRows && record.total > 0 else {
      try await workflow.write { try ImportTable($0).deleteBatches(of: id) }
      throw Problem(.invalid, errors: notes.refusal)
    }
    (record.count, record.locations) = (forecast.count, forecast.locations)
    return (record, notes.report + forecast.findings)
  }

  private func applyBatch<Kind: Importer>(of record: ImportRecord, with importer: Kind, in transaction: any Transaction)
    throws
  {
    var (record, outcome): (ImportRecord, Outcome) = (
      record, Outcome(isDryRun: false, locations: record.locations, count: record.count)
    )
    let batch: [Kind.Record]? = try ImportTable(transaction).takeBatch(of: record.id)
    try importer.apply(batch ?? [], &outcome, in: transaction)
    (record.count, record.done) = (outcome.count, batch.map { record.done + $0.count } ?? record.total)
    try ImportTable(transaction).save(record, adding: outcome.findings)
  }
}

/// Applies one batch of the oldest import that is running.
struct ContinueImports: Command {
  static let declaration: Declaration<Done> = .init(internal: "moving.continueImports", "Applies a batch of an import.")
}
