import CatalogInterface
import CommandOptions
import Models
import MovingInterface
import PricingInterface
import ShopClient

extension Session {
  /// Sends a file, follows its import to the end and shows the report.
  func importFile(_ words: [String]) async throws {
    let arguments: ImportArguments = try ImportArguments(words)
    defer { console.showProgress(nil) }
    console.showProgress("Checking the file…")
    if arguments.kind == .taxRates { return try await importRates(arguments) }
    let id: String = try await arguments.kind == .products ? importProducts(arguments) : importOther(arguments)
    if let name = arguments.reportFile {
      try await write(toNewFile: name) { try await $0(reply(to: ExportImportReport(importId: id)).value.csv) }
    }
    guard arguments.copiesPictures, arguments.fields["dryRun"] == nil else { return }
    try await follow(reply(to: CopyPictures()), asking: GetPictureCopy()) {
      $0.isRunning ? "Copying pictures: \($0.progress.done) of \($0.progress.total) products" : nil
    }
  }

  // Inlined into their caller, these crash Swift 6.3's optimizer.
  @inline(never)
  private func importRates(_ arguments: ImportArguments) async throws {
    let json: JSON = try await fetch(arguments.request(ImportTaxRates.self, with: "file", .bytes(arguments.file.bytes)))
    console.showProgress(nil)
    try await show(json, asReplyTo: ImportTaxRates.self)
  }

  @inline(never)
  private func importProducts(_ arguments: ImportArguments) async throws -> String {
    let first = try await reply(to: arguments.request(ImportCatalog.self, with: "file", .bytes(arguments.file.bytes)))
    try await follow(first, asking: GetImport(importId: first.value.id)) {
      $0.status == .running ? "Importing: \($0.progress.done) of \($0.progress.total) products" : nil
    }
    return first.value.id.rawValue
  }

  @inline(never)
  private func importOther(_ arguments: ImportArguments) async throws -> String {
    let file: ImportFile = try await reply(to: UploadImportFile(file: arguments.file)).value
    let first = try await reply(to: arguments.request(StartImport.self, with: "fileId", .string(file.id)))
    try await follow(first, asking: GetImportReport(importId: first.value.id)) {
      $0.status == .running ? "Importing \($0.kind): \($0.done) of \($0.total)" : nil
    }
    return first.value.id
  }

  /// Asks again for as long as there is progress to tell of, then shows the last reply.
  @inline(never)
  private func follow<R: Request>(
    _ first: (value: R.Reply, json: JSON), asking again: R, progress: (R.Reply) -> String?
  ) async throws {
    var last: (value: R.Reply, json: JSON) = first
    memory.note(shown: first.json, of: R.Reply.self)
    while let line = progress(last.value) {
      console.showProgress(line)
      try await pause()
      last = try await reply(to: again)
    }
    console.showProgress(nil)
    try await show(last.json, asReplyTo: R.self)
  }

  @inline(never)
  private func reply<R: Request>(to request: R) async throws -> (value: R.Reply, json: JSON) {
    let json: JSON = try await fetch(request)
    guard let value = try? json.decoded(as: R.Reply.self) else {
      throw ClientError.unexpectedReply("its reply is not an import")
    }
    return (value, json)
  }
}
