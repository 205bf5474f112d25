import CatalogInterface
import CommandOptions
import Foundation
import Models
import MovingInterface
import OrdersInterface
import ShopClient

extension Session {
  /// Fetches an export piece by piece, into a new file or to standard output.
  func export(_ words: [String]) async throws {
    let arguments = try ExportArguments(words)
    guard let name = arguments.file else { return try await fetchPieces(of: arguments, into: showPiece) }
    try await write(toNewFile: name) { try await fetchPieces(of: arguments, into: $0) }
  }

  /// `produce` is given the way to add text to it.
  func write(toNewFile name: String, _ produce: ((String) throws -> Void) async throws -> Void) async throws {
    let path = NSString(string: name).expandingTildeInPath
    guard !FileManager.default.fileExists(atPath: path) else {
      throw UsageError("\(name.quoted) exists already; remove it, or name another file.")
    }
    // An export that breaks off must not pass for a whole one. Orders hold people's names, so others may not read it.
    let draft = "\(path).\(UUID().uuidString).part"
    guard FileManager.default.createFile(atPath: draft, contents: nil, attributes: [.posixPermissions: 0o600]),
      let file = FileHandle(forWritingAtPath: draft)
    else { throw UsageError("Cannot create \(name.quoted); check that its folder exists and may be written.") }
    defer {
      try? file.close()
      try? FileManager.default.removeItem(atPath: draft)
    }
    let failure = UsageError("Cannot write \(name.quoted); is the disk full?")
    try await produce {
      guard (try? file.write(contentsOf: Data($0.utf8))) != nil else { throw failure }
    }
    guard (try? FileManager.default.moveItem(atPath: draft, toPath: path)) != nil else { throw failure }
    if !options.printsJSON { try show([Line("Wrote \(name).")]) }
  }

  private func fetchPieces(of arguments: ExportArguments, into write: (String) throws -> Void) async throws {
    var fields = arguments.fields
    repeat {
      let reply =
        fields["content"] != nil
        ? try await fetch(ExportSheet(validating: fields))
        : arguments.wantsOrders
          ? try await fetch(ExportSales(validating: fields)) : try await fetch(ExportCatalog(validating: fields))
      guard let piece = try? reply.decoded(as: CSVPage.self) else {
        throw ClientError.unexpectedReply("its reply is not a piece of a CSV file")
      }
      try write(piece.csv)
      fields["cursor"] = piece.nextCursor.map(JSON.string)
    } while fields["cursor"] != nil
  }

  /// A pipe gets the very bytes, and a terminal nothing that it would obey.
  private func showPiece(_ csv: String) throws {
    if console.isTerminal { return try show(csv.split(whereSeparator: \.isNewline).map { Line(String($0)) }) }
    guard console.output.write(csv) else { throw UsageError("Cannot write to standard output.") }
  }
}
