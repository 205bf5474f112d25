/// The released types that now live elsewhere, behind a public typealias of their old name.
struct Moves {
  private var homes: [API.TypeName: API.TypeName] = [:]
  /// The new path of each that has another name there.
  private var paths: [String: String] = [:]

  init(from old: API, to new: API) {
    for (alias, home) in new.aliases
    where old.modules[alias.module]?.contains(where: { $0.owner == alias.path && $0.isType }) == true {
      homes[alias] = home
      if home.path != alias.path { paths[alias.path] = home.path }
    }
  }

  /// The module that a type has moved to, alone or inside another type.
  func home(of path: String, in module: String) -> String? {
    homes.first { $0.key.module == module && "\(path).".hasPrefix("\($0.key.path).") }?.value.module
  }

  /// With each moved type under its new name, so that both spellings compare as equal.
  func renamed(_ declaration: Declaration) -> Declaration {
    paths.isEmpty ? declaration : Declaration(owner: renamed(declaration.owner), text: renamed(declaration.text))
  }

  private func renamed(_ text: String) -> String {
    var (result, rest) = ("", text[...])
    while !rest.isEmpty {
      let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
      let move = paths.filter { "\(word).".hasPrefix("\($0.key).") }.max { $0.key.count < $1.key.count }
      result += move.map { $0.value + word.dropFirst($0.key.count) } ?? String(word)
      result += rest[word.endIndex...].prefix(1)
      rest = rest[word.endIndex...].dropFirst()
    }
    return result
  }
}
