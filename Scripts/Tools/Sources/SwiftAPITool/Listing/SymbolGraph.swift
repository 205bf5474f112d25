/// What is read of a file from `swift-symbolgraph-extract`.
struct SymbolGraph: Decodable {
  struct Symbol: Decodable {
    struct Identifier: Decodable { let precise: String }
    struct Kind: Decodable { let identifier: String }
    struct Extension: Decodable { let constraints: [Constraint]? }

    let identifier: Identifier
    let kind: Kind
    let pathComponents: [String]
    let declarationFragments: [Fragment]
    let swiftExtension: Extension?

    var path: String { pathComponents.joined(separator: ".") }
    var isType: Bool { ["swift.class", "swift.enum", "swift.protocol", "swift.struct"].contains(kind.identifier) }
  }

  struct Fragment: Decodable {
    let kind: String
    let spelling: String
    let preciseIdentifier: String?
  }

  struct Relationship: Decodable {
    let kind: String
    let source: String
    let target: String
    let targetFallback: String?
    let swiftConstraints: [Constraint]?
  }

  struct Constraint: Decodable {
    let kind: String
    let lhs: String
    let rhs: String
  }

  let symbols: [Symbol]
  let relationships: [Relationship]
}

extension [SymbolGraph.Constraint] {
  /// As a `where` clause with its leading space, or empty.
  var clause: String {
    let terms = map { "\($0.lhs) \($0.kind == "sameType" ? "==" : ":") \($0.rhs)" }
    return isEmpty ? "" : " where " + terms.sorted().joined(separator: ", ")
  }
}
