import Foundation

@testable import ProjectTool

/// A small project that keeps every rule, for a test to spoil.
struct Tree {
  private static let modules: [(folder: String, imports: [String], code: String)] = [
    ("Packages/Models/Sources/Models", [], ""),
    ("Packages/CoreUI/Sources/CoreUI", ["Models"], ""),
    ("Packages/ShopClient/Sources/ShopClient", ["Models"], ""),
    (core("Interface/Sources/CoreServicesInterface"), ["Models"], "public struct SQL {}"),
    (core("Implementation/Sources/CSQLite"), [], ""),
    (core("Implementation/Sources/SQLiteDriver"), ["CSQLite"], "final class Handle: @unchecked Sendable {}"),
    (core("Implementation/Sources/BusDriver"), [], #"let step = "CREATE TABLE core_jobs (id TEXT)""#),
    (core("Tests/Sources/CoreServicesMocks"), ["BusDriver"], ""),
    (core("Tests/Tests/CoreServicesTests"), ["SQLiteDriver"], #"let step = "CREATE TABLE notes (id TEXT)""#),
    (cart("Interface/Sources/CartInterface"), ["CoreServicesInterface"], ""),
    (
      cart("Implementation/Sources/CartImplementation"), ["CartInterface", "StockInterface"],
      "public struct CartBuilder {}"
    ),
    (cart("Implementation/Sources/CartUI"), ["StockInterface", "CoreUI", "Models"], "public struct CartUIBuilder {}"),
    (cart("Implementation/Sources/PostGateway"), ["CartInterface"], "public struct PostGateway {}"),
    (cart("Tests/Sources/CartMocks"), ["CartInterface"], ""),
    (cart("Tests/Tests/CartTests"), ["CartImplementation", "StockMocks", "SQLiteDriver"], ""),
    (stock("Interface/Sources/StockInterface"), [], ""),
    (
      stock("Implementation/Sources/StockImplementation"), ["StockInterface"],
      #"public struct StockBuilder { let step = "CREATE TABLE IF NOT EXISTS stock_levels (cart_id TEXT)" }"#
    ),
    (stock("Tests/Sources/StockMocks"), ["StockInterface"], ""),
    (stock("Tests/Tests/StockTests"), ["StockImplementation", "CartMocks"], ""),
    ("Executables/ShopComposition", ["CartImplementation", "CartUI", "StockImplementation"], ""),
    ("Executables/ShopServer", ["ShopComposition", "SQLiteDriver"], ""),
    ("Executables/shopd", ["ShopServer"], ""),
    ("Executables/SystemTests", ["ShopComposition", "CartImplementation", "CartMocks"], ""),
    ("Executables/CEditline", [], ""),
    ("Executables/ShopREPL", ["CEditline", "CartInterface", "ShopClient"], "var line: UnsafePointer<CChar>?"),
    ("Executables/ShopPrompt", ["ShopComposition", "ShopREPL"], ""),
    ("Executables/shop", ["ShopPrompt"], ""),
    ("Executables/Kiosk/Sources/Kiosk", ["CartInterface", "ShopClient"], ""),
  ]

  static func core(_ rest: String) -> String { "Packages/CoreServices/CoreServices\(rest)" }
  static func cart(_ rest: String) -> String { "Packages/Features/Cart/Cart\(rest)" }
  static func stock(_ rest: String) -> String { "Packages/Features/Stock/Stock\(rest)" }

  var files: [String: String] = ["README.md": "", ".gitignore": "", "docs/architecture.md": ""]

  init() {
    var targets: [String: [String]] = [:]
    for (folder, imports, code) in Self.modules {
      let parts = folder.split(separator: "/")
      let name = parts[parts.count - 1]
      let package = parts.dropLast(2).joined(separator: "/")
      var head = #".\#(name.hasSuffix("Tests") ? "testTarget" : "target")(name: "\#(name)", dependencies: \#(imports)"#
      if name == "CSQLite" || name == "CEditline" {
        head = #".systemLibrary(name: "\#(name)", providers: [.apt(["a"]), .brew(["b"])]"#
        files["\(folder)/module.modulemap"] = ""
      } else {
        files["\(folder)/\(name).swift"] = imports.map { "import \($0)\n" }.joined() + code
      }
      if !package.isEmpty { targets[package, default: []].append(head + ")") }
      if package.isEmpty || name.hasSuffix("Tests") {
        targets["", default: []].append(head + #", path: "\#(folder)")"#)
      }
    }
    for (package, targets) in targets {
      files[Folder.path(package, "Package.swift")] =
        "let package = Package(\ndependencies: [],\ntargets: [\n\(targets.joined(separator: ",\n"))\n])"
    }
  }

  /// Adds a file to a module, and returns its path.
  @discardableResult
  mutating func add(_ code: String, to module: String, as file: String = "Planted.swift") -> String {
    let path = "\(Self.modules.first { $0.folder.hasSuffix("/\(module)") }?.folder ?? module)/\(file)"
    files[path] = code
    return path
  }

  mutating func replace(_ old: String, with new: String, in path: String) {
    files[path] = files[path]?.replacingOccurrences(of: old, with: new)
  }

  func violations() throws -> [Violation] { try withProject { $0.violations() } }

  /// The root manifest is read like the others, which spares each test a run of SwiftPM.
  func withProject<Value>(_ body: (Project) throws -> Value) throws -> Value {
    try withFolder { try body(Project(folder: $0, rootManifest: Manifest($0.source(at: "Package.swift"), in: ""))) }
  }

  func withFolder<Value>(_ body: (Folder) throws -> Value) throws -> Value {
    let root = FileManager.default.temporaryDirectory.appendingPathComponent("architecture-\(UUID())")
    defer { try? FileManager.default.removeItem(at: root) }
    for (path, text) in files {
      let file = root.appendingPathComponent(path)
      try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(text.utf8).write(to: file)
    }
    return try body(Folder(root: root.path))
  }
}
