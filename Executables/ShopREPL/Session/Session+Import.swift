import CatalogInterface
import CommandOptions
import Models
import PricingInterface
import ShopClient

extension Session {
  /// Sends a file, follows its import to the end and shows the report.
  func importCatalog(_ arguments: [String]) async throws {
    var fields: JSON = try ImportArguments.fields(from: arguments)
    guard !ImportArguments.isTaxTable(fields) else {
      (fields["currency"], fields["stock"]) = (nil, nil)
      return try await show(fetch(ImportTaxRates(validating: fields)), asReplyTo: ImportTaxRates.self)
    }
    guard fields["market"] == nil else { throw UsageError("--market is only for a file of tax rates.") }
    try await show(finishedImport(of: ImportCatalog(validating: fields)), asReplyTo: GetImport.self)
  }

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
