import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import TextReading

/// Imports a file in two stages: a check of all of it that changes nothing, then a job that applies it in batches.
struct ImportService {
  /// A file that has passed every check.
  private struct CheckedFile {
    var batches: [EncodedBatch] = []
    var productCount: Int = 0
    var forecast: ImportTally = ImportTally()
    var findings: [Finding] = []
    var match: ColumnMatch?
  }

  /// With this many errors, the rest of a file is not worth reading.
  private static let enoughErrors: Int = 100

  let pictures: PictureSources

  func start(_ request: ImportCatalog, in workflow: any WorkflowContext) async throws -> CatalogImport {
    let currency = try await workflow.read { try request.currency ?? $0.currency(of: nil) }
    let settings = ImportSettings(currency: currency, setsExistingStock: request.stock ?? false)
    let file = try await check(request, settings: settings, in: workflow)
    let isDryRun = request.dryRun ?? false
    return try await workflow.begin { transaction in
      let table: ImportTable = ImportTable(transaction)
      var record = ImportRecord(
        id: transaction.newID(), settings: settings, isDryRun: isDryRun, productCount: file.productCount,
        createdAt: transaction.now,
        tally: isDryRun ? file.forecast : ImportTally(collections: file.forecast.collections))
      try table.add(file.findings, to: &record)
      try table.insert(record, batches: isDryRun ? [] : file.batches)
      if !isDryRun, let match = file.match { try table.remember(match) }
      if !record.isFinished { try schedule(record.id, in: transaction) }
      return CatalogImport(record)
    }
  }

  func exportWarnings(_ request: ExportImportWarnings, in transaction: any Transaction) throws -> CSVPage {
    try ImportTable(transaction).findings(of: request.importId).csv
  }

  func get(_ request: GetImport, in transaction: any Transaction) throws -> CatalogImport {
    CatalogImport(try ImportTable(transaction).record(request.importId))
  }

  /// Applies the oldest batch of any import, so that of two files the later one has the last word.
  func advance(_ request: ContinueImport, in transaction: any Transaction) throws -> Done {
    let store = ImportTable(transaction)
    guard let (id, queued) = try store.takeOldestBatch() else { return Done() }
    let keys = SourceKeyTable(transaction)
    let batch = try pictures.localizing(keys.placing(queued), in: transaction)
    let collections: ImportedCollections = try ImportedCollections(transaction)
    var record = try store.record(id)
    let products = ProductTable(transaction)
    let plan = ImportPlan(
      batch, over: try products.lockedProducts(batch.map(\.handle)), settings: record.settings, in: transaction)
    let terms = plan.changes.reduce(into: [:]) { $0[$1.new.id] = $1.old == nil ? $1.source.termsOfNewProduct : nil }
    try products.save(plan.changes.map { ($0.new, $0.old) }, knownTerms: terms)
    try keys.remember(plan.changes.map(\.source))
    try store.add(collections.add(plan.changes), to: &record)
    let sales = ImportedSales(currency: record.settings.currency, transaction: transaction)
    for (variant, sale) in plan.sales { try sales.set(sale, for: variant) }
    if !plan.stock.isEmpty {
      _ = try transaction.send(ImportStock(levels: plan.stock.sorted { $0.variantId < $1.variantId }))
    }
    record.tally.add(plan.tally)
    // Only a change since the check can cause these, and it is too late to refuse the whole file.
    let skipped: [Finding] = plan.errors.map {
      Finding(
        row: $0.row, column: $0.column, detail: $0.detail + "; the product changed during the import, and was skipped"
      ).leftOut
    }
    try store.add(skipped, to: &record)
    try store.update(record)
    if try !store.record(request.importId).isFinished { try schedule(request.importId, in: transaction) }
    return Done()
  }

  private func schedule(_ id: ImportID, in transaction: any Transaction) throws {
    try transaction.schedule(ContinueImport(importId: id), key: id.rawValue, at: transaction.now)
  }

  /// Reads the file, and rehearses each batch against a snapshot, so that the writer does none of this work.
  private func check(_ request: ImportCatalog, settings: ImportSettings, in workflow: any WorkflowContext) async throws
    -> CheckedFile
  {
    let matches: [ColumnMatch] = try await workflow.read { try ImportTable($0).matches() }
    var reader = try ProductSheet(request, currency: settings.currency, matches: matches)
    var (file, collections): (CheckedFile, Set<String>) = (CheckedFile(match: reader.match), [])
    var next = reader.nextBatch()
    while request.skipBadRows == true || reader.notes.errors.count < Self.enoughErrors, let batch = next {
      // The next batch is read while this one is rehearsed.
      async let rehearsal = workflow.read { transaction in
        let placed = try pictures.localizing(SourceKeyTable(transaction).placing(batch), in: transaction)
        let existing = try ProductTable(transaction).products(placed.map(\.handle))
        let plan = ImportPlan(placed, over: existing, settings: settings, in: transaction)
        let good: [ImportedProduct] = plan.addingTerms(to: batch)
        return (plan, good.count, try EncodedBatch(good))
      }
      next = reader.nextBatch()
      let (plan, count, encoded) = try await rehearsal
      for error in plan.errors { reader.notes.errors.add(error) }
      for warning in plan.warnings { reader.notes.warnings.add(warning) }
      for row in plan.rowsWithIgnoredStock {
        reader.notes.warnings.addOnce(
          Finding(row: row, detail: say("has a quantity for an existing variant, which changes only with --stock")))
      }
      if count > 0 { file.batches.append(encoded) }
      file.productCount += count
      file.forecast.add(plan.tally)
      file.forecast.productsDone = file.productCount
      collections.formUnion(plan.changes.flatMap { $0.source.collections ?? [] })
      if request.dryRun == true, case let shown = file.forecast.changes ?? (file.match == nil ? [] : plan.sample),
        shown.count < ImportPlan.mostChangesShown
      {
        file.forecast.changes = Array((shown + plan.preview).prefix(ImportPlan.mostChangesShown))
      }
    }
    guard reader.notes.errors.count == 0 || request.skipBadRows == true && file.productCount > 0 else {
      throw CatalogError.unreadableFile(reader.notes.refusal)
    }
    (file.findings, file.forecast.collections) = (reader.notes.report, collections.isEmpty ? nil : collections.count)
    return file
  }
}

extension ImportPlan {
  /// Without the products that cannot be applied.
  fileprivate func addingTerms(to batch: [ImportedProduct]) -> [ImportedProduct] {
    let byRow = changes.reduce(into: [:]) { $0[$1.source.row] = $1.old == nil ? $1.new.searchTerms : nil }
    let refused: Set<Int> = Set(errors.map(\.row))
    return batch.filter { refused.isDisjoint(with: [$0.row] + $0.variants.map(\.row)) }.map { product in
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
