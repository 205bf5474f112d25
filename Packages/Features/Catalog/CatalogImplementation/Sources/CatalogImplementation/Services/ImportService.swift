import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// Imports a file in two stages: a check of all of it that changes nothing, then a job that applies it in batches.
struct ImportService {
  /// A file that has passed every check.
  private struct CheckedFile {
    var batches: [EncodedBatch] = []
    var productCount: Int = 0
    var forecast: ImportTally = ImportTally()
    var warnings: Findings = Findings()
  }

  func start(_ request: ImportCatalog, in workflow: any WorkflowContext) async throws -> CatalogImport {
    let currency = try await workflow.read { try request.currency ?? $0.currency(of: nil) }
    let settings = ImportSettings(currency: currency, setsExistingStock: request.stock ?? false)
    let file = try await check(request.file.bytes, settings: settings, isDryRun: request.dryRun == true, in: workflow)
    let isDryRun = request.dryRun ?? false
    return try await workflow.begin { transaction in
      let record = ImportRecord(
        id: transaction.newID(), settings: settings, isDryRun: isDryRun, productCount: file.productCount,
        createdAt: transaction.now, tally: isDryRun ? file.forecast : ImportTally(), warnings: file.warnings)
      try ImportTable(transaction).insert(record, batches: isDryRun ? [] : file.batches)
      if !record.isFinished { try schedule(record.id, in: transaction) }
      return CatalogImport(record)
    }
  }

  func get(_ request: GetImport, in transaction: any Transaction) throws -> CatalogImport {
    CatalogImport(try ImportTable(transaction).record(request.importId))
  }

  /// Applies the oldest batch of any import, so that of two files the later one has the last word.
  func advance(_ request: ContinueImport, in transaction: any Transaction) throws -> Done {
    let store = ImportTable(transaction)
    guard let (id, queued) = try store.takeOldestBatch() else { return Done() }
    let keys = SourceKeyTable(transaction)
    let batch = try keys.placing(queued)
    var record = try store.record(id)
    let products = ProductTable(transaction)
    let plan = ImportPlan(
      batch, over: try products.lockedProducts(batch.map(\.handle)), settings: record.settings, in: transaction)
    let terms = plan.changes.reduce(into: [:]) { $0[$1.new.id] = $1.old == nil ? $1.source.termsOfNewProduct : nil }
    try products.save(plan.changes.map { ($0.new, $0.old) }, knownTerms: terms)
    for change in plan.changes { try keys.remember(change.source) }
    let sales = ImportedSales(currency: record.settings.currency, transaction: transaction)
    for (variant, sale) in plan.sales { try sales.set(sale, for: variant) }
    if !plan.stock.isEmpty {
      _ = try transaction.send(ImportStock(levels: plan.stock.sorted { $0.variantId < $1.variantId }))
    }
    record.tally.add(plan.tally)
    // Only a change since the check can cause these, and it is too late to refuse the whole file.
    for var finding in plan.errors {
      finding.detail += "; the product changed during the import, and was skipped"
      record.warnings.add(finding)
    }
    try store.update(record)
    if try !store.record(request.importId).isFinished { try schedule(request.importId, in: transaction) }
    return Done()
  }

  private func schedule(_ id: ImportID, in transaction: any Transaction) throws {
    try transaction.schedule(ContinueImport(importId: id), key: id.rawValue, at: transaction.now)
  }

  /// Reads the file, and rehearses each batch against a snapshot, so that the writer does none of this work.
  private func check(_ bytes: [UInt8], settings: ImportSettings, isDryRun: Bool, in workflow: any WorkflowContext)
    async throws
    -> CheckedFile
  {
    var reader = try ProductSheet(bytes, currency: settings.currency)
    var file = CheckedFile()
    var next = reader.nextBatch()
    while !reader.notes.errors.isFull, let batch = next {
      // The next batch is read while this one is rehearsed.
      async let rehearsal = workflow.read { transaction in
        let placed = try SourceKeyTable(transaction).placing(batch)
        let existing = try ProductTable(transaction).products(placed.map(\.handle))
        let plan = ImportPlan(placed, over: existing, settings: settings, in: transaction)
        return (plan, try EncodedBatch(plan.addingTerms(to: batch)))
      }
      next = reader.nextBatch()
      let (plan, encoded) = try await rehearsal
      for error in plan.errors { reader.notes.errors.add(error) }
      for warning in plan.warnings { reader.notes.warnings.add(warning) }
      for row in plan.rowsWithIgnoredStock {
        reader.notes.warnings.addOnce(
          Finding(row: row, detail: say("has a quantity for an existing variant, which changes only with --stock")))
      }
      file.batches.append(encoded)
      file.productCount += batch.count
      file.forecast.add(plan.tally)
      if isDryRun, case let shown = file.forecast.changes ?? [], shown.count < ImportPlan.mostChangesShown {
        file.forecast.changes = Array((shown + plan.preview).prefix(ImportPlan.mostChangesShown))
      }
    }
    guard reader.notes.errors.count == 0 else { throw CatalogError(refusing: reader.notes.errors.first) }
    file.warnings = reader.notes.warnings
    return file
  }
}

extension ImportPlan {
  fileprivate func addingTerms(to batch: [ImportedProduct]) -> [ImportedProduct] {
    let byRow = changes.reduce(into: [:]) { $0[$1.source.row] = $1.old == nil ? $1.new.searchTerms : nil }
    return batch.map { product in
      var product = product
      product.termsOfNewProduct = byRow[product.row]
      return product
    }
  }

  fileprivate init(
    _ batch: [ImportedProduct], over existing: [ProductRecord], settings: ImportSettings,
    in transaction: any Transaction
  ) {
    self.init(settings: settings)
    let byHandle = Dictionary(existing.map { ($0.handle, $0) }) { first, _ in first }
    for product in batch {
      add(
        product, over: byHandle[product.handle],
        newProduct: { ProductRecord(id: transaction.newID(), handle: product.handle, at: transaction.now) },
        newID: { transaction.newID() })
    }
  }
}
