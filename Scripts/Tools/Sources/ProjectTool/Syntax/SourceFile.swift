/// One Swift file, and what it imports and publishes.
struct SourceFile {
  private static let typeKeywords: Set<String> = ["struct", "class", "enum", "actor", "protocol", "typealias"]
  private static let valueKeywords: Set<String> = ["func", "var", "let"]
  private static let modifiers: Set<String> = ["final", "indirect", "nonisolated", "distributed"]
  private static let narrowAccess: Set<String> = ["private", "fileprivate", "internal", "package"]

  let path: String
  let tokens: [Token]
  /// The modules that it imports, whatever the attribute, access level or kind of import.
  let imports: [Mention]

  init(path: String, bytes: [UInt8]) {
    let tokens = Lexer.tokens(of: bytes)
    self.path = path
    self.tokens = tokens
    imports = tokens.indices.filter { tokens[$0].code == "import" && tokens[code: $0 - 1] != "." }.compactMap { index in
      let next = tokens[code: index + 1]
      let name = index + (Self.typeKeywords.contains(next) || Self.valueKeywords.contains(next) ? 2 : 1)
      guard name < tokens.count, tokens[name].kind == .word else { return nil }
      return Mention(name: tokens[name].text, location: Location(path: path, line: tokens[index].line))
    }
  }

  func mention(at index: Int) -> Mention {
    Mention(name: tokens[index].text, location: Location(path: path, line: tokens[index].line))
  }

  /// The words of code that pass a test, which is given each word and its index.
  func words(where matches: (String, Int) -> Bool) -> [Mention] {
    tokens.indices.filter { tokens[$0].kind == .word && matches(tokens[$0].text, $0) }.map(mention(at:))
  }

  /// Public types at any depth, and public functions and variables that belong to no type.
  var publicDeclarations: [Mention] {
    var found: [Mention] = []
    var depth = 0
    var isInPublicExtension = false
    for index in tokens.indices.dropLast() {
      let word = tokens[index].code
      if word == "{" { depth += 1 }
      if word == "}" { depth -= 1 }
      if word == "}", depth == 0 { isInPublicExtension = false }
      if word == "extension", depth == 0 { isInPublicExtension = access(before: index) == "public" }

      let isType = Self.typeKeywords.contains(word) && !Self.valueKeywords.contains(tokens[code: index + 1])
      guard isType || (depth == 0 && Self.valueKeywords.contains(word)) else { continue }
      let access = access(before: index)
      let isImplied = isInPublicExtension && depth == 1 && !Self.narrowAccess.contains(access)
      if access == "public" || access == "open" || isImplied { found.append(mention(at: index + 1)) }
    }
    return found
  }

  private func access(before index: Int) -> String {
    tokens[..<index].last { !Self.modifiers.contains($0.code) }?.code ?? ""
  }
}
