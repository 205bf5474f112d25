/// What a `Package.swift` declares. All but the root's are read, not run, so their names and paths are plain literals.
struct Manifest {
  /// A target as its manifest declares it.
  struct Declaration {
    let name: String
    let location: Location
    /// The folder of its sources, from the project's root.
    let folder: String
    let isTest: Bool
    let isSystemLibrary: Bool
    let dependencies: [Mention]
    /// The package managers that it names, such as `apt`.
    let providers: Set<String>
  }

  private static let targetKinds: Set<String> = [
    "target", "executableTarget", "testTarget", "systemLibrary", "binaryTarget", "macro", "plugin",
  ]

  let path: String
  var declarations: [Declaration] = []
  /// Each dependency as written, with its folder if it is given by relative path.
  var dependencies: [(mention: Mention, folder: String?)] = []

  init(_ file: SourceFile, in folder: String) {
    path = file.path
    var index = 0
    while index < file.tokens.count {
      let kind = file.tokens[index].code
      guard kind == "package" || Self.targetKinds.contains(kind), let call = Call(file, at: index) else {
        index += 1
        continue
      }
      if kind == "package" {
        let path = call.string("path")
        let isRelative = path.map { !$0.name.hasPrefix("/") && !$0.name.hasPrefix("~") } ?? false
        let mention = path ?? call.string("url") ?? call.string("id") ?? file.mention(at: index)
        dependencies.append((mention, isRelative ? Folder.path(folder, mention.name) : nil))
      } else {
        declarations.append(Self.declaration(call, kind: kind, in: folder))
      }
      index = call.end
    }
  }

  private static func declaration(_ call: Call, kind: String, in folder: String) -> Declaration {
    let name = call.string("name") ?? call.file.mention(at: call.start)
    let isTest = kind == "testTarget"
    return Declaration(
      name: name.name, location: name.location,
      folder: Folder.path(folder, call.string("path")?.name ?? "\(isTest ? "Tests" : "Sources")/\(name.name)"),
      isTest: isTest, isSystemLibrary: kind == "systemLibrary", dependencies: call.strings("dependencies"),
      providers: Set((call.arguments["providers"] ?? []).map { call.file.tokens[$0].code }))
  }
}

/// A call such as `.target(name: "Models")`.
private struct Call {
  let file: SourceFile
  let start: Int
  private(set) var end: Int
  /// The indices of each labelled argument's tokens.
  private(set) var arguments: [String: [Int]] = [:]

  init?(_ file: SourceFile, at start: Int) {
    let tokens = file.tokens
    guard tokens[code: start - 1] == ".", tokens[code: start + 1] == "(" else { return nil }
    self.file = file
    self.start = start
    end = start + 2
    var (depth, label) = (1, "")
    while end < tokens.count, depth > 0 {
      let code = tokens[end].code
      if code == "(" || code == "[" { depth += 1 }
      if code == ")" || code == "]" { depth -= 1 }
      if depth == 1, tokens[code: end + 1] == ":" { label = code }
      arguments[label, default: []].append(end)
      end += 1
    }
  }

  func string(_ label: String) -> Mention? { strings(label).first }

  /// An argument's strings, less those that name a product's package.
  func strings(_ label: String) -> [Mention] {
    (arguments[label] ?? []).filter { file.tokens[$0].kind == .string && file.tokens[code: $0 - 2] != "package" }
      .map(file.mention(at:))
  }
}
