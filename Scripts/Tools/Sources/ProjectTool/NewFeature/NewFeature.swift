/// Works out every file that a new feature adds or changes, before any is written.
struct NewFeature {
  /// A line that joins a feature to the rest.
  private struct Wire {
    let file: String
    let line: String
    /// It goes among the lines that start with this: in order if they are sorted, and otherwise last.
    let beside: String
    var isSorted: Bool = true
  }

  static let templates: String = "Scripts/Templates/Feature"
  private static let features: String = "Executables/ShopComposition/Features.swift"
  private static let messages: String = "Executables/ShopREPL/Messages.swift"
  private static let wires: [Wire] = [
    Wire(file: "Package.swift", line: #"  Feature("__Name__"),"#, beside: #"  Feature(""#),
    Wire(file: features, line: "import __Name__Implementation", beside: "import "),
    Wire(file: features, line: "import __Name__Interface", beside: "import "),
    Wire(file: features, line: "    (.__name__, __Name__Builder.migrations),", beside: "    (.", isSorted: false),
    Wire(file: features, line: "    _ = try __Name__Builder().build(on: bus)", beside: "    return auth"),
    Wire(file: messages, line: "import __Name__Interface", beside: "import "),
    Wire(file: messages, line: "    Contract.__name__,", beside: "    Contract.", isSorted: false),
  ]

  let name: FeatureName
  let project: Project

  /// Each file's new text, by its path.
  func files() throws -> [String: String] {
    var files = try packages()
    let types = files.flatMap { SourceFile(path: $0, bytes: Array($1.utf8)).publicDeclarations.map(\.name) }
    if let clash = NameClashes(name: name, types: Set(types), project: project).first {
      throw Failure("\(name.type) cannot name a new feature: \(clash).")
    }
    for wire in Self.wires {
      files[wire.file] = try adding(wire, to: files[wire.file] ?? project.folder.text(at: wire.file))
    }
    return files
  }

  private func packages() throws -> [String: String] {
    var files: [String: String] = [:]
    for path in project.folder.paths(under: Self.templates, endingIn: ".template") {
      let place = path.dropFirst(Self.templates.count).dropLast(".template".count)
      files[name.filling("Packages/Features/__Name__\(place)")] = name.filling(try project.folder.text(at: path))
    }
    guard !files.isEmpty else { throw Failure("There are no templates in \(Self.templates).") }
    return files
  }

  private func adding(_ wire: Wire, to text: String) throws -> String {
    var lines = text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    let line = name.filling(wire.line)
    let neighbours = lines.indices.filter { lines[$0].hasPrefix(wire.beside) }
    guard let last = neighbours.last else {
      throw Failure("Cannot wire the feature in: \(wire.file) has no line that starts with '\(wire.beside)'.")
    }
    lines.insert(line, at: neighbours.first { wire.isSorted && lines[$0] > line } ?? last + 1)
    return lines.joined(separator: "\n")
  }
}
