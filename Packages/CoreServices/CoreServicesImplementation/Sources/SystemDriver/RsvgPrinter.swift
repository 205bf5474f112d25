import CoreServicesInterface
import Foundation
import Models

/// Prints with `rsvg-convert`, so that cairo, pango and the fonts take none of the daemon's memory.
public struct RsvgPrinter: PDFPrinter {
  private static let program: String = "rsvg-convert"
  /// One at a time, so that printing never takes more than one core from orders.
  private static let queue: DispatchQueue = DispatchQueue(label: "printing")

  private let searchPath: String

  /// The program is looked for in `searchPath`, each time.
  public init(searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin") {
    self.searchPath = searchPath
  }

  public var isReady: Bool { path != nil }

  private var path: String? {
    searchPath.split(separator: ":").map { "\($0)/\(Self.program)" }.first(where: FileManager.default.isExecutableFile)
  }

  public func pdf(of pages: [String], dated date: Timestamp) async throws -> [UInt8] {
    try await withCheckedThrowingContinuation { continuation in
      Self.queue.async { continuation.resume(with: Result { try print(pages, dated: date) }) }
    }
  }

  private func print(_ pages: [String], dated date: Timestamp) throws -> [UInt8] {
    guard let path else { throw Problem(.unavailable, "PDF files need \(Self.program), from librsvg2-bin.") }
    let folder: URL = try FileManager.default.makePrivateFolder()
    defer { try? FileManager.default.removeItem(at: folder) }
    let files: [URL] = pages.indices.map { folder.appending(path: "\($0).svg") }
    for (page, file) in zip(pages, files) { try Data(page.utf8).write(to: file) }
    let output: URL = folder.appending(path: "out.pdf")
    let process: ChildProcess = try ChildProcess(
      ["/bin/sh", "-c", #"ulimit -t 60; ulimit -c 0; exec "$@""#, "sh", path, "--format", "pdf"] + files.map(\.path),
      environment: ["HOME": folder.path, "SOURCE_DATE_EPOCH": String(date.milliseconds / 1000)], output: output.path)
    guard process.wait() == 0 else { throw Problem(.unavailable, "\(Self.program) could not make the PDF.") }
    return Array(try Data(contentsOf: output))
  }
}
