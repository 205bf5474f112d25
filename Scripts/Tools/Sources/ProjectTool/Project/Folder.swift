import Foundation

/// A checkout on disk. Paths are relative to its root, and hidden files are not seen.
struct Folder {
  let root: String

  /// Joins two paths and resolves their `.` and `..`.
  static func path(_ base: String, _ relative: String) -> String {
    var parts: [Substring] = []
    for part in "\(base)/\(relative)".split(separator: "/") where part != "." {
      if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
    }
    return parts.joined(separator: "/")
  }

  func contains(_ path: String) -> Bool { FileManager.default.fileExists(atPath: "\(root)/\(path)") }

  /// The names in a folder, in order; none if there is no such folder.
  func names(in path: String) -> [String] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: "\(root)/\(path)")) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted()
  }

  /// The files in a folder, at any depth.
  func paths(under path: String, endingIn suffix: String) -> [String] {
    names(in: path).map { "\(path)/\($0)" }.flatMap { $0.hasSuffix(suffix) ? [$0] : paths(under: $0, endingIn: suffix) }
  }

  func text(at path: String) throws -> String { String(decoding: try bytes(at: path), as: UTF8.self) }

  func source(at path: String) throws -> SourceFile { SourceFile(path: path, bytes: try bytes(at: path)) }

  private func bytes(at path: String) throws -> [UInt8] {
    guard let data = FileManager.default.contents(atPath: "\(root)/\(path)") else {
      throw Failure("\(root)/\(path) cannot be read.")
    }
    return Array(data)
  }
}
