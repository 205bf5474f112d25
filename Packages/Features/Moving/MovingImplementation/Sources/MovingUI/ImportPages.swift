import CatalogInterface
import CheckoutInterface
import Models
import MovingInterface
import UIScreens

/// Takes files, starts them, and follows them.
struct ImportPages {
  private static let mostFiles: Int = 20

  func home(_ screen: AdminImportScreen, _ visit: Visit) async throws -> ScreenReply {
    let view: HomeView = try await HomeView(
      forms: visit.forms, currencies: visit.recall(GetShop()).currencies,
      recent: visit.send(ListImportReports(limit: 10)).items,
      pictures: visit.send(GetPictureCopy()),
      invitations: visit.may(SendInvitations.self) ? visit.send(GetInvitations()) : nil)
    return .page(title: say("Import"), view.html)
  }

  /// Products go first, whatever order the files were chosen in.
  func upload(_ screen: AdminImportScreen, _ visit: Visit) async throws -> ScreenReply {
    let chosen: [[UInt8]] = visit.posted.fileLists["file"] ?? []
    guard (1...Self.mostFiles).contains(chosen.count) else {
      throw Problem(.invalid, field: "file", say("must be from 1 to \(Self.mostFiles) files that are not empty"))
    }
    var files: [ImportFile] = []
    for bytes in chosen { files.append(try await visit.send(UploadImportFile(file: Upload(bytes: bytes)))) }
    return try await start(SheetKind.known.flatMap { kind in files.filter { $0.kind == kind } }, visit)
  }

  func startAgain(_ screen: AdminImportScreen, _ visit: Visit) async throws -> ScreenReply {
    var files: [ImportFile] = []
    for id in visit.posted.ticked("files").prefix(Self.mostFiles) {
      files.append(try await visit.send(GetImportFile(fileId: id)))
    }
    return try await start(files, visit)
  }

  private func start(_ files: [ImportFile], _ visit: Visit) async throws -> ScreenReply {
    var results: [ResultView.Result] = []
    for file in files {
      let request: StartImport = try visit.posted.message(StartImport.self, fixed: ["fileId": .string(file.id)])
      results.append(try await result(of: request, file, visit))
    }
    if results.count == 1, let report = results[0].report { return .show(report.screen) }
    if results.count == 1, results[0].needsColumns { return .show(ColumnsScreen(for: results[0].request)) }
    return .page(title: say("Import"), ResultView(forms: visit.forms).html(results))
  }

  private func result(of request: StartImport, _ file: ImportFile, _ visit: Visit) async throws -> ResultView.Result {
    do {
      return ResultView.Result(file: file, request: request, report: try await visit.send(request))
    } catch let problem as Problem where problem.code == .invalid {
      return ResultView.Result(file: file, request: request, errors: problem.errors ?? [])
    }
  }

  func columns(_ screen: ColumnsScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: say("Match the columns"),
      ColumnsView.html(try await visit.send(GetImportFile(fileId: screen.fileId)), visit.forms))
  }

  /// The preview is a dry run, which leaves out bad rows so that it can show them beside the good ones.
  func match(_ screen: ColumnsScreen, _ visit: Visit) async throws -> ScreenReply {
    let file: ImportFile = try await visit.send(GetImportFile(fileId: screen.fileId))
    let columns: [String] = file.columns.enumerated().compactMap { index, column in
      visit.posted["fields.\(index)"].map { "\(column.name)=\($0)" }
    }
    guard !columns.isEmpty else { throw Problem(.invalid, field: "columns", say("must include the products' titles")) }
    let request: StartImport = StartImport(
      fileId: file.id, currency: screen.currency, dryRun: true, skipBadRows: true, stock: screen.stock,
      copyPictures: screen.copyPictures,
      columns: columns)
    return .show(try await visit.send(request).screen)
  }

  func report(_ screen: AdminImportReportScreen, _ visit: Visit) async throws -> ScreenReply {
    let report: ImportReport = try await visit.send(GetImportReport(importId: screen.importId.rawValue))
    return .page(title: say("Import report"), ReportView(report: report, forms: visit.forms).html)
  }

  func confirm(_ screen: AdminImportReportScreen, _ visit: Visit) async throws -> ScreenReply {
    guard var request = try await visit.send(GetImportReport(importId: screen.importId.rawValue)).request else {
      return .show(screen)
    }
    request.dryRun = nil
    return .show(try await visit.send(request).screen)
  }

  func copyPictures(_ screen: AdminImportScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(CopyPictures())
    return .show(screen)
  }

  func invite(_ screen: AdminImportScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(SendInvitations.self)
    return visit.done(say("The letters are on their way, about two a second."), show: screen)
  }

  func reportFile(_ screen: ReportFileScreen, _ visit: Visit) async throws -> Publication {
    try await Publication(csvNamed: "import-report.csv") { _ in
      try await visit.send(ExportImportReport(importId: screen.importId))
    }
  }

  func sheet(_ screen: SheetFileScreen, _ visit: Visit) async throws -> Publication {
    try await Publication(csvNamed: "\(screen.content).csv") {
      try await visit.send(ExportSheet(content: screen.content, cursor: $0))
    }
  }
}

extension ImportReport {
  var screen: AdminImportReportScreen { AdminImportReportScreen(importId: ImportID(rawValue: id)) }
}
