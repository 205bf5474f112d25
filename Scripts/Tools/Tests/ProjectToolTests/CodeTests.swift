import Testing

@testable import ProjectTool

@Suite struct CodeTests {
  private static let domain = "CartImplementation"
  private static let forbidden: [(String, String, Rule, String)] = [
    (domain, "public final class Store {}", .onlyBuilderIsPublic, "Store"),
    (domain, "open class Store {}", .onlyBuilderIsPublic, "Store"),
    (domain, "public typealias Store = Int", .onlyBuilderIsPublic, "Store"),
    (domain, "public func store() {}", .onlyBuilderIsPublic, "store"),
    (domain, "extension CartBuilder { public enum Mode {} }", .onlyBuilderIsPublic, "Mode"),
    (domain, "public extension CartBuilder { struct Mode {} }", .onlyBuilderIsPublic, "Mode"),
    ("CartUI", "public struct OtherBuilder {}", .onlyBuilderIsPublic, "OtherBuilder"),
    ("PostGateway", "public struct Parcel {}", .gatewayHasOnePublicType, "Parcel"),
    ("CartInterface", #"let a = "SELECT id FROM cart_carts""#, .noSQL, "SELECT"),
    ("CartInterface", "func a(_ b: SQL) {}", .noSQL, "SQL"),
    ("CartUI", #"let a = "DELETE FROM cart_carts""#, .noSQL, "DELETE"),
    (domain, #"let a = "CREATE TABLE carts (id TEXT)""#, .tablePrefix, "carts"),
    (domain, #"let a = "create virtual table stock_words using fts5(a)""#, .tablePrefix, "stock_words"),
    (domain, #"let a = "ALTER TABLE cart_carts RENAME TO carts""#, .tablePrefix, "carts"),
    ("BusDriver", #"let a = "CREATE TABLE IF NOT EXISTS \"jobs\" (id TEXT)""#, .tablePrefix, "jobs"),
    (domain, #"let a = "SELECT 1 FROM cart_lines, STOCK_LEVELS""#, .ownTables, "stock_levels"),
    (domain, #"let a = "SELECT 1 FROM cart_lines JOIN stock_unknown""#, .ownTables, "stock_unknown"),
    (domain, #"let a = "DELETE FROM \(identifier: "core_jobs")""#, .ownTables, "core_jobs"),
    ("BusDriver", #"let a = "UPDATE stock_levels SET a = 1""#, .ownTables, "stock_levels"),
    ("shopd", #"let a = "SELECT 1 FROM\nstock_levels""#, .ownTables, "stock_levels"),
    (domain, "let a = connection.dialect == .sqlite", .dialect, "dialect"),
    (domain, "func a(_ b: SQLDialect) {}", .dialect, "SQLDialect"),
    (domain, "final class A: @unchecked Sendable {}", .unsafeCode, "unchecked"),
    (domain, "nonisolated(unsafe) var a = 1", .unsafeCode, "unsafe"),
    (domain, "import Glibc; var a: UnsafeMutableRawPointer?", .unsafeCode, "UnsafeMutableRawPointer"),
    ("Models", #"let a = "\(b.withUnsafeBytes(c))""#, .unsafeCode, "withUnsafeBytes"),
    ("ShopREPL", "var a: OpaquePointer?", .unsafeCode, "OpaquePointer"),
  ]

  @Test(arguments: forbidden.indices)
  func forbiddenCode(index: Int) throws {
    let (module, code, rule, symbol) = Self.forbidden[index]
    var tree = Tree()
    let path = tree.add(code, to: module)
    #expect(try tree.violations() == [Violation(rule, symbol, at: Location(path: path))])
  }

  @Test(arguments: [
    (domain, "// public struct A: @unchecked Sendable { SELECT 1 FROM stock_levels }"),
    (domain, "extension CartBuilder { public func build() {}; public class var a: Int { 1 } }"),
    (domain, "public extension CartBuilder { private struct A {} }; struct B { struct C {} }"),
    (domain, #"let a = "SELECT stock_id FROM cart_lines WHERE a IS DISTINCT FROM stock_id""#),
    (domain, #"let a = ["stock_low", "Cannot create table rows.", "CREATE TABLE cart_lines (id TEXT)"]"#),
    ("CartInterface", #"let summary = "Select a line from the cart, and update or set it.""#),
    ("SystemTests", #"let a: UnsafeRawPointer = b("SELECT 1 FROM stock_levels")"#),
    ("shopd", "import Glibc; var a: UnsafeRawPointer?"),
  ])
  func harmlessCode(module: String, code: String) throws {
    var tree = Tree()
    tree.add(code, to: module)
    #expect(try tree.violations() == [])
  }

  @Test(arguments: ["CartMigrations.swift", "Search/Query.swift"])
  func migrationsAndSearchMayAskForTheDialect(file: String) throws {
    var tree = Tree()
    tree.add("let a = connection.dialect", to: Self.domain, as: file)
    #expect(try tree.violations() == [])
  }

  @Test func aTableInALongStatementIsTracedToItsLine() throws {
    var tree = Tree()
    let path = tree.add("let a = \"\"\"\n  SELECT \\(b(\n  c)) \\\n  FROM stock_levels\n  \"\"\"", to: Self.domain)
    #expect(try tree.violations().map(\.location) == [Location(path: path, line: 4)])
  }

  @Test func anImplementationHasNoBuilder() throws {
    var tree = Tree()
    tree.add("struct CartBuilder {}", to: Self.domain, as: "CartImplementation.swift")
    #expect(try tree.violations().map(\.symbol) == ["CartBuilder is missing"])
  }
}
