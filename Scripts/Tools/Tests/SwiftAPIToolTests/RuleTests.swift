import Testing

@testable import SwiftAPITool

struct RuleTests {
  /// A type before and after an edit, and the rules that the edit breaks. Its name stands in for `T`.
  struct Edit: CustomTestStringConvertible {
    let old: String
    let new: String
    let rules: [Finding.Rule]

    var testDescription: String { "\(old) to \(new)" }

    static func type(_ old: String, _ new: String, _ rules: Finding.Rule...) -> Edit {
      Edit(old: "public " + old, new: new.isEmpty ? "" : "public " + new, rules: rules)
    }

    static func member(_ old: String, _ new: String, _ rules: Finding.Rule...) -> Edit {
      Edit(
        old: "public struct T {}; public extension T { \(old) }",
        new: "public struct T {}; public extension T { \(new) }", rules: rules)
    }
  }

  static let edits: [Edit] = [
    .type("struct T { public var a: Int }", "", .removed),
    .type("struct T {}", "final class T {}", .changed),
    .type("struct T<A> {}", "struct T<A: Hashable> {}", .changed),
    .type("struct T { public var a: Int }", "struct T { var a: Int }", .removed),
    .type("struct T { public var a: Int }", "struct T { public let a: Int }", .changed),
    .type("struct T { public var a: Int }", "struct T { public private(set) var a: Int }", .changed),
    .type("struct T { public var a: Int }", "struct T { public var a: Int? }", .changed),
    .type("struct T { public let a: Int }", "struct T { public var a: Int, b: Int }"),
    .type("struct T { public let a: Int }", "struct T { public var a: Int { 1 } }"),
    .type("func fT(a: Int) {}", "", .removed),
    .type("typealias T = Int", "typealias T = String", .changed),

    .member("func f() {}", "", .removed),
    .member("func f() {}", "static func f() {}", .changed),
    .member("func f() {}", "mutating func f() {}", .changed),
    .member("func f() {}", "func f() throws {}", .changed),
    .member("func f() {}", "func f() async {}", .changed),
    .member("func f() {}", "@MainActor func f() {}", .changed),
    .member("func f() {}", "@available(*, unavailable) func f() {}", .removed),
    .member("func f() {}", "@available(*, deprecated) func f() {}"),
    .member("func f() -> Int { 1 }", "func f() -> Int? { 1 }", .changed),
    .member("func f() -> Int { 1 }", "@discardableResult func f() -> Int { 1 }"),
    .member("func f(a: Int) {}", "func f(b: Int) {}", .changed),
    .member("func f(a: Int) {}", "func f(a: String) {}", .changed),
    .member("func f(a: Int) {}", "func f(a: Int, b: Int) {}", .changed),
    .member("func f(a: Int) {}", "func f(a inner: Int = 1) {}; func f(b: Int) {}"),
    .member("func f(a: Int = 1) {}", "func f(a: Int) {}", .changed),
    .member("func f(a: Int = 1) {}", "func f(a: Int = 2) {}"),
    .member("func f(a: Int = 1) {}", "func f() {}", .changed),
    .member("func f(a: Int = 1, b: Int = 1) {}", "func f(b: Int = 1, a: Int = 1) {}", .changed),
    .member("init(a: Int) {}", #"init(s: String = "\", )", a: Int, d: [Int: Int] = Dictionary<Int, Int>()) {}"#),
    .member("init(a: Int) {}", "init(a: Int, f: (Int, Int) -> Bool = { $0 < $1 }) {}"),
    .member("init(a: Int) {}", "init?(a: Int) {}", .changed),
    .member("subscript(a: Int) -> Int { 1 }", "subscript(b: Int) -> Int { get { 1 } set {} }"),
    .member("subscript(a: Int) -> Int { 1 }", "subscript(a a: Int) -> Int { 1 }", .changed),
    .member("static func < (a: T, b: T) -> Bool { true }", "static func < (c: T, d: T) -> Bool { true }"),
    .type("extension Array { func fT() {} }", "extension Array where Element == Int { func fT() {} }", .changed),

    .type("struct T: Hashable {}", "struct T: Equatable {}", .conformanceRemoved),
    .type("struct T: Sendable {}", "struct T {}", .conformanceRemoved),
    .type("struct T {}", "struct T: Codable, Hashable, Sendable {}"),
    .type("protocol T {}; extension Int: T {}", "protocol T {}", .conformanceRemoved),
    .type(
      "struct T<A>: Equatable {}", "struct T<A> {}; extension T: Equatable where A: Equatable {}", .conformanceRemoved),

    .type("enum T { case a }", "enum T { case a, b }", .newCase),
    .type("enum T { case a, b }", "enum T { case a }", .removed),
    .type("enum T { case a(Int) }", "enum T { case a(Int, b: Int = 1) }", .changed),
    .type("enum T { case a }", "enum T { case a; public enum Inner { case b } }"),

    .type("protocol T {}", "protocol T { func f() }", .newRequirement),
    .type("protocol T {}", "protocol T { associatedtype A }", .newRequirement),
    .type("protocol T {}", "protocol T { associatedtype A = Int }"),
    .type("protocol T {}", "protocol T: Hashable {}", .changed),
    .type("protocol T {}", "protocol T { func f() async throws }; public extension T { func f() {} }"),
    .type("protocol T {}", "protocol T { var a: Int { get } }; public extension T { var a: Int { 1 } }"),
    .type("protocol T {}", "protocol T { func f(a: Int) }; public extension T { func f(a: Bool) {} }", .newRequirement),
    .type(
      "protocol T {}", "protocol T { func f() }; public extension T where Self: Error { func f() {} }", .newRequirement),
    .type("protocol T { func f() }", "protocol T { func f() }; public extension T { func f() {} }"),
    .type("protocol T { var a: Int { get } }", "protocol T { var a: Int { get set } }", .changed, .newRequirement),
    .type(
      "protocol T { func f() }; public extension T { func f() {} }",
      "protocol T { func f() }; public extension T { func f(a: Int = 1) {} }", .newRequirement),
  ]

  /// All the edits share a module, since each run of the compiler takes a while.
  static let findings: Result<[Finding], any Error> = Result {
    func source(_ side: (Edit) -> String) -> String {
      edits.enumerated().map { side($1).replacing("T", with: name($0)) }.joined(separator: "\n")
    }
    return try Compatibility(
      old: Library.release(of: ["Shop": source(\.old)]), new: Library.api(of: ["Shop": source(\.new)])
    ).breaks()
  }

  private static func name(_ index: Int) -> String { "Edit\(index)_" }

  @Test(arguments: zip(edits, edits.indices))
  func anEditBreaksItsRulesAndNoOther(edit: Edit, index: Int) throws {
    let findings = try Self.findings.get().filter { $0.declaration?.description.contains(Self.name(index)) == true }
    #expect(findings.map(\.rule) == edit.rules)
  }

  @Test func aProductMayBeAddedButNotRemoved() {
    let findings = Compatibility(old: API(modules: ["Old": []]), new: API(modules: ["New": []])).breaks()
    #expect(findings.map(\.description) == ["Old: a released library product may not be removed"])
  }

  @Test func aFindingNamesTheModuleTheRuleAndTheDeclaration() throws {
    let old = API(modules: ["Shop": [try Declaration(line: "Cart: func add(_: Int)")]])
    let new = API(modules: ["Shop": [try Declaration(line: "Cart: func add(_: Int) throws")]])
    let expected = """
      Shop: a released declaration may not change
        Cart: func add(_: Int)
        is now Cart: func add(_: Int) throws
      """
    #expect(Compatibility(old: old, new: new).breaks().map(\.description) == [expected])
  }
}
