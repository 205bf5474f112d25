import Foundation
import Testing

@testable import SwiftAPITool

/// Small modules, compiled and read by the real toolchain, so that a change in its symbol graphs shows here.
struct Library {
  private let folder: URL = FileManager.default.temporaryDirectory.appending(path: "swift-api-\(UUID())")

  /// A module may import those before it.
  static func api(of modules: KeyValuePairs<String, String>) throws -> API {
    let library = Library()
    defer { try? FileManager.default.removeItem(at: library.folder) }
    for (name, source) in modules { try library.build(name, from: source) }
    return try API(graphsIn: library.folder.appending(path: "graphs"))
  }

  /// As a later check reads it: written to listings, and read back.
  static func release(of modules: KeyValuePairs<String, String>) throws -> API {
    let folder = Library().folder
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try api(of: modules).write(to: folder)
    return try API(listedIn: folder)
  }

  private func build(_ name: String, from source: String) throws {
    try FileManager.default.createDirectory(
      at: folder.appending(path: "graphs/\(name)"), withIntermediateDirectories: true)
    try Data(source.utf8).write(to: folder.appending(path: "\(name).swift"))
    let root = URL(filePath: #filePath).appending(path: "../../../../..").standardized
    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.currentDirectoryURL = folder
    process.arguments = [
      "bash", "-ec",
      #"""
      swiftc -emit-module -suppress-warnings -module-name "$1" -I . "$1.swift"
      source "$2/Scripts/lib/symbol-graphs.sh"
      extract_graphs graphs -I . <<<"$1"
      """#, "-", name, root.path,
    ]
    try process.run()
    process.waitUntilExit()
    try #require(process.terminationStatus == 0, "\(name) could not be built and read.")
  }
}
