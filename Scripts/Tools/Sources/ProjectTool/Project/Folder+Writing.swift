import Foundation

extension Folder {
  /// Writes every file, by its path, or else leaves the folder as it was.
  func write(_ files: [String: String]) throws {
    var undo: [() throws -> Void] = []
    do {
      for (path, text) in files.sorted(by: { $0.key < $1.key }) {
        let url = URL(fileURLWithPath: "\(root)/\(path)")
        if let created = firstMissingPart(of: path) {
          undo.append { try FileManager.default.removeItem(atPath: "\(root)/\(created)") }
        } else {
          let old = try Data(contentsOf: url)
          undo.append { try old.write(to: url, options: .atomic) }
        }
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: url, options: .atomic)
      }
    } catch {
      for step in undo.reversed() { try? step() }
      throw Failure("Cannot write in \(root), so the change was undone: \(error.localizedDescription)")
    }
  }

  private func firstMissingPart(of path: String) -> String? {
    let parts = path.split(separator: "/")
    return parts.indices.map { parts[...$0].joined(separator: "/") }.first { !contains($0) }
  }
}
