import Testing

@testable import ProjectTool

@Suite struct OutsideShopTests {
  private func rules(brokenBy code: String) throws -> Set<Rule> {
    var tree = Tree()
    tree.files["Executables/Boutique/Package.swift"] = """
      let package = Package(
        dependencies: [.package(name: "shopd", path: "../..")],
        targets: [.target(name: "Boutique", dependencies: ["CartInterface", "CoreUI", "ShopServer"])])
      """
    tree.add(code, to: "Executables/Boutique/Sources/Boutique")
    return Set(try tree.violations().map(\.rule))
  }

  @Test func itMayUseTheProductsAndItsOwnTables() throws {
    let code = #"import ShopServer; import CoreUI; let step = "CREATE TABLE notes_all (id TEXT)""#
    #expect(try rules(brokenBy: code) == [])
  }

  @Test(arguments: [
    "import ShopComposition", "import CartImplementation", "import SQLiteDriver", "@testable import ShopServer",
  ])
  func itMayNotReachPastThem(code: String) throws {
    #expect(try rules(brokenBy: code).contains(.shopsSeeProducts))
  }

  @Test func itMayNotReadOurTables() throws {
    #expect(try rules(brokenBy: #"let query = "SELECT * FROM stock_levels""#) == [.ownTables])
  }
}
