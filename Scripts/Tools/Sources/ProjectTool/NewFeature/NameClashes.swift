/// Finds what already goes by a name that a new feature would take.
struct NameClashes {
  private static let keywords: Set<Substring> = Set(
    """
    any as associatedtype async await borrowing break case catch class consuming continue default defer deinit do else \
    enum extension fallthrough false fileprivate for func guard if import in init inout internal is let nil \
    nonisolated operator precedencegroup private protocol public repeat rethrows return self some static struct \
    subscript super switch throw throws true try type typealias var where while
    """.split(separator: " "))
  private static let replCommands: Set<String> = ["exit", "export", "help", "quit", "watch"]
  private static let reservedOwners: Set<String> = ["core", "pg", "sqlite"]

  let name: FeatureName
  /// The types that the feature would declare.
  let types: Set<String>
  let project: Project

  /// Completes the sentence "It cannot be used:".
  var first: String? { reservedWord ?? module ?? message ?? route ?? table ?? type }

  private var reservedWord: String? {
    if Self.keywords.contains(name.member[...]) { return "\(name.member) is a Swift keyword" }
    return Self.replCommands.contains(name.member) ? "\(name.member) is a command of the REPL" : nil
  }

  /// Case does not count: SwiftPM ignores it in a package's name, and so do some file systems.
  private var module: String? {
    if let feature = project.packages.compactMap(\.feature).first(where: { $0.lowercased() == name.owner }) {
      return "Packages/Features/\(feature) exists"
    }
    let wanted = ["", "interface", "implementation", "tests", "ui", "mocks"].map { name.owner + $0 }
    let modules = project.targets.map(\.name) + project.targets.flatMap(\.imports).map(\.name) + ["Swift"]
    return modules.first { wanted.contains($0.lowercased()) }.map { "there is a module named \($0)" }
  }

  private var message: String? {
    declaredText { $0.wholeMatch(of: /(\w+)\.\w+/)?.1.lowercased() == name.owner }
      .map { "its messages would join another feature's \($0)" }
  }

  private var route: String? {
    declaredText { text in ["/v1/", "/v1/admin/"].contains { (text + "/").hasPrefix("\($0)\(name.path)/") } }
      .map { "its routes would clash with \($0)" }
  }

  private var table: String? {
    let strings = project.ownTargets.filter(\.isProduction).flatMap(\.files).flatMap(\.tokens).filter {
      $0.kind == .string
    }
    let isTaken =
      Self.reservedOwners.contains(name.owner)
      || strings.contains { SQLText($0, path: "").usedTables.contains { $0.name.hasPrefix(name.owner + "_") } }
    return isTaken ? "tables that start with \(name.owner)_ are taken" : nil
  }

  /// Any use counts, since a new `CancellationError` would hide the standard library's.
  private var type: String? {
    let uses = project.ownTargets.flatMap(\.files).flatMap { file in file.words { word, _ in types.contains(word) } }
    return uses.first.map { "it would declare \($0.name), which \($0.location.path) uses" }
  }

  private func declaredText(where matches: (String) -> Bool) -> String? {
    project.targets.filter { $0.role == .interface }.flatMap(\.files).flatMap(\.tokens)
      .first { $0.kind == .string && matches($0.text) }?.text
  }
}
