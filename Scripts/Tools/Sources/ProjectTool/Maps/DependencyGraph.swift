/// Who imports whom. Every module in one picture would be unreadable, so there are three views.
struct DependencyGraph {
  private struct Edge: Hashable {
    let from: String
    let to: String
  }

  let project: Project

  /// Each kind of module as one box, without the arrows that others imply.
  var layers: [String] {
    let edges = Set(
      project.targets.flatMap { target in
        target.imports.compactMap { mention -> Edge? in
          guard let from = Self.layer(of: target), let to = project.target(named: mention.name).flatMap(Self.layer)
          else { return nil }
          return from == to ? nil : Edge(from: from, to: to)
        }
      })
    return Self.mermaid(edges.filter { !Self.isImplied($0, by: edges) })
  }

  /// An arrow for each use case that a feature's domain takes from another.
  var calls: [String] {
    let edges = features.flatMap { feature in callees(of: feature).map { Edge(from: feature, to: $0) } }
    return Self.mermaid(Set(edges), nodes: features)
  }

  /// Every other feature's Interface that each feature imports.
  var imports: [String] {
    ["| Feature | Calls | Knows only the messages and types of | Its screens import |", "|---|---|---|---|"]
      + features.map { feature in
        let called = callees(of: feature)
        let cells = [
          called, imported(by: feature, in: [.domain, .gateway]).subtracting(called),
          imported(by: feature, in: [.screens]),
        ]
        return "| \(feature) | \(cells.map { $0.sorted().joined(separator: ", ") }.joined(separator: " | ")) |"
      }
  }

  private var features: [String] { Set(project.packages.compactMap(\.feature)).sorted() }

  private func imported(by feature: String, in roles: [Target.Role]) -> Set<String> {
    let imports = project.targets.filter { $0.feature == feature && roles.contains($0.role) }.flatMap(\.imports)
    return Set(imports.compactMap { project.target(named: $0.name)?.feature }).subtracting([feature])
  }

  private func callees(of feature: String) -> Set<String> {
    let files = project.targets.filter { $0.feature == feature && $0.role == .domain }.flatMap(\.files)
    let words = Set(files.flatMap(\.tokens).map(\.code))
    return imported(by: feature, in: [.domain]).filter { words.contains("\($0)UseCase") }
  }

  private static func layer(of target: Target) -> String? {
    switch target.role {
    case .interface: target.feature == nil ? target.name : "Interfaces"
    case .domain: "Implementations"
    case .screens: "Screens"
    case .gateway: "Gateways"
    case .driver: "Drivers"
    case .shared: target.package.name
    case .executable, .app: target.name
    case .cLibrary, .mocks, .tests, .outsideShop: nil
    }
  }

  private static func isImplied(_ edge: Edge, by edges: Set<Edge>) -> Bool {
    var reached: Set<String> = [edge.from]
    var pending = [edge.from]
    while let node = pending.popLast() {
      pending += edges.filter { $0 != edge && $0.from == node && reached.insert($0.to).inserted }.map(\.to)
    }
    return reached.contains(edge.to)
  }

  private static func mermaid(_ edges: Set<Edge>, nodes: [String] = []) -> [String] {
    let lines = Dictionary(grouping: edges, by: \.from).map { from, edges in
      "  \(from) --> \(edges.map(\.to).sorted().joined(separator: " & "))"
    }
    let loners = nodes.filter { node in !edges.contains { $0.from == node || $0.to == node } }
    return ["```mermaid", "flowchart TD"] + lines.sorted() + loners.map { "  \($0)" } + ["```"]
  }
}
