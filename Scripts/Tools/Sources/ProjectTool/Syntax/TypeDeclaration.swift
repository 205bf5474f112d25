/// A type or protocol, with what its declaration says that it conforms to.
struct TypeDeclaration {
  private static let keywords: Set<String> = ["struct", "class", "enum", "protocol"]

  let name: Mention
  let isProtocol: Bool
  let conformances: [String]
  private let body: ArraySlice<Token>

  static func all(in file: SourceFile) -> [TypeDeclaration] {
    let tokens = file.tokens
    return tokens.indices.filter { keywords.contains(tokens[$0].code) && tokens[code: $0 + 2] == ":" }.map { index in
      let head = tokens[(index + 2)...].prefix { $0.code != "{" }
      var depth = 0
      let body = tokens[head.endIndex...].prefix { token in
        if token.code == "{" { depth += 1 }
        if token.code == "}" { depth -= 1 }
        return depth > 0
      }
      return TypeDeclaration(
        name: file.mention(at: index + 1), isProtocol: tokens[index].code == "protocol",
        conformances: head.filter { $0.kind == .word }.map(\.text), body: body)
    }
  }

  /// The literal of `static let name: String = "…"`.
  func staticText(named name: String) -> String? {
    let start = body.indices.first { body[$0...].prefix(3).map(\.code) == ["static", "let", name] }
    let value = start.flatMap { body[$0...].drop { $0.code != "=" }.dropFirst().first }
    return value?.kind == .string ? value?.text : nil
  }
}
