import Foundation

/// The public declarations of every library product.
struct API {
  /// A type, by its module and its path there.
  struct TypeName: Hashable {
    let module: String
    let path: String
  }

  var modules: [String: Set<Declaration>] = [:]
  /// The type of ours that each typealias stands for. Only symbol graphs tell; a listing has none.
  var aliases: [TypeName: TypeName] = [:]
}

extension API {
  init(listedIn folder: URL) throws {
    for file in try folder.contents() where file.pathExtension == "txt" {
      let lines = try String(contentsOf: file, encoding: .utf8).split(separator: "\n")
      modules[file.deletingPathExtension().lastPathComponent] = Set(try lines.map(Declaration.init(line:)))
    }
    if modules.isEmpty { throw Failure("\(folder.path) lists no module.") }
  }

  func write(to folder: URL) throws {
    for (module, declarations) in modules {
      let text = declarations.sorted().map { "\($0)\n" }.joined()
      try Data(text.utf8).write(to: folder.appending(path: "\(module).txt"), options: .withoutOverwriting)
    }
  }
}

extension URL {
  func contents() throws -> [URL] {
    try FileManager.default.contentsOfDirectory(at: self, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
  }
}
