import Foundation

extension API {
  /// The compiler infers these, and which of them it reports depends on its version.
  private static let inferred: Set<String> = ["BitwiseCopyable", "Copyable", "Escapable", "SendableMetatype"]

  /// A conformance promises these, whether they are written out or synthesized.
  private static let synthesized: Set<String> = [
    "init(from: any Decoder) throws", "func encode(to: any Encoder) throws", "func hash(into: inout Hasher)",
  ]

  init(graphsIn folder: URL) throws {
    var graphs: [String: [SymbolGraph]] = [:]
    for module in try folder.contents() {
      graphs[module.lastPathComponent] = try module.contents().map {
        try JSONDecoder().decode(SymbolGraph.self, from: Data(contentsOf: $0))
      }
    }
    var types: [String: TypeName] = [:]
    for (module, graphs) in graphs {
      for symbol in graphs.flatMap(\.symbols) where symbol.isType {
        types[symbol.identifier.precise] = TypeName(module: module, path: symbol.path)
      }
    }
    for (module, graphs) in graphs {
      let (symbols, relationships) = (graphs.flatMap(\.symbols), graphs.flatMap(\.relationships))
      modules[module] = Set(Self.members(symbols, relationships) + Self.conformances(symbols, relationships, types))
      for symbol in symbols where symbol.kind.identifier == "swift.typealias" {
        aliases[TypeName(module: module, path: symbol.path)] = symbol.aliasedType.flatMap { types[$0] }
      }
    }
  }

  private static func members(_ symbols: [SymbolGraph.Symbol], _ relationships: [SymbolGraph.Relationship])
    -> [Declaration]
  {
    let requirements = Set(relationships.filter { $0.kind == "requirementOf" }.map(\.source))
    return symbols.filter { $0.kind.identifier != "swift.extension" }.map { symbol in
      let owner = symbol.isType ? symbol.path : symbol.pathComponents.dropLast().joined(separator: ".")
      let prefix = requirements.contains(symbol.identifier.precise) ? Declaration.requirement : ""
      return Declaration(owner: owner.isEmpty ? Declaration.global : owner, text: prefix + symbol.text)
    }
    .filter { !synthesized.contains($0.text) }
  }

  private static func conformances(
    _ symbols: [SymbolGraph.Symbol], _ relationships: [SymbolGraph.Relationship], _ types: [String: TypeName]
  ) -> [Declaration] {
    // What a protocol inherits is in its own declaration.
    let conformers = symbols.filter { $0.kind.identifier != "swift.protocol" }
    let paths = Dictionary(conformers.map { ($0.identifier.precise, $0.path) }) { first, _ in first }
    return relationships.filter { $0.kind == "conformsTo" }.compactMap { relationship in
      let foreign = relationship.targetFallback?.split(separator: ".").dropFirst().joined(separator: ".")
      guard let owner = paths[relationship.source], let name = types[relationship.target]?.path ?? foreign,
        !inferred.contains(name)
      else { return nil }
      return Declaration(
        owner: owner, text: Declaration.conformance + name + (relationship.swiftConstraints?.clause ?? ""))
    }
  }
}
