/// Works out every file that a new feature adds or changes, before any is written.
struct NewFeature {
  /// A line that joins a feature to the rest.
  private struct Wire {
    let file: String
    let line: String
    /// It goes among the lines that hold this: in order if they are sorted, and otherwise last.
    let beside: String
    var isSorted: Bool = true
  }

  static let templates: String = "Scripts/Templates/Feature"
  static let moduleTemplate: String = "Scripts/Templates/__Name__Module.swift.template"
  static let moduleList: String = "Executables/ShopComposition/BuiltInModules.swift"
  private static let module: String = "Executables/ShopComposition/Modules/__Name__Module.swift"
  private static let wires: [Wire] = [
    // SwiftPM caches what a manifest returns, so one that looked through the features' folder would miss a new one.
    Wire(file: "Package.swift", line: #"  Feature("__Name__"),"#, beside: #"  Feature(""#),
    Wire(file: moduleList, line: "  __Name__Module(),", beside: "Module(),", isSorted: false),
  ]

  let name: FeatureName
  let project: Project

  /// Each file's new text, by its path.
  func files() throws -> [String: String] {
    var files = try packages()
    let types = files.flatMap { SourceFile(path: $0, bytes: Array($1.utf8)).publicDeclarations.map(\.name) }
    if let clash = NameClashes(name: name, types: Set(types + [name.filling("__Name__Module")]), project: project).first
    {
      throw Failure("\(name.type) cannot name a new feature: \(clash).")
    }
    files[name.filling(Self.module)] = name.filling(try project.folder.text(at: Self.moduleTemplate))
    for wire in Self.wires { files[wire.file] = try adding(wire, to: project.folder.text(at: wire.file)) }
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
    let neighbours = lines.indices.filter { lines[$0].contains(wire.beside) }
    guard let last = neighbours.last else {
      throw Failure("Cannot wire the feature in: \(wire.file) has no line with '\(wire.beside)'.")
    }
    lines.insert(line, at: neighbours.first { wire.isSorted && lines[$0] > line } ?? last + 1)
    return lines.joined(separator: "\n")
  }
}
