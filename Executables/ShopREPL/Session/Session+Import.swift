import CatalogInterface
import Models
import PricingInterface
import ShopClient

extension Session {
  /// Sends a file, follows its import to the end and shows the report.
  func importCatalog(_ arguments: [String]) async throws {
    let fields: JSON = try ImportArguments.fields(from: arguments)
    if let rates = try ImportArguments.taxImport(from: fields) { return try await importRates(rates) }
    let request: ImportCatalog = try ImportCatalog(validating: fields)
    try await show(finishedImport(of: request), asReplyTo: GetImport.self)
  }

  // Inlined into their caller, these two crash Swift 6.3's optimizer.
  @inline(never)
  private func importRates(_ request: ImportTaxRates) async throws {
    try await show(fetch(request), asReplyTo: ImportTaxRates.self)
  }

  @inline(never)
  private func finishedImport(of request: ImportCatalog) async throws -> JSON {
    defer { console.showProgress(nil) }
    console.showProgress("Checking the file…")
    var reply = try await fetch(request)
    memory.note(shown: reply, of: CatalogImport.self)
    while true {
      guard let state = try? reply.decoded(as: CatalogImport.self) else {
        throw ClientError.unexpectedReply("its reply is not an import")
      }
      guard state.status == .running else { return reply }
      console.showProgress("Importing: \(state.progress.done) of \(state.progress.total) products")
      try await pause()
      reply = try await fetch(GetImport(importId: state.id))
    }
  }
}
