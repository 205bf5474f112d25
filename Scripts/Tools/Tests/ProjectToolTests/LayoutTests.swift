import Testing

@testable import ProjectTool

@Suite struct LayoutTests {
  @Test func aCleanTreePasses() throws {
    #expect(try Tree().violations() == [])
  }

  @Test func aFolderWithoutAManifestIsNotAProject() {
    #expect(throws: Failure.self) { try Project(root: #filePath) }
  }

  @Test func theRootManifestIsRun() throws {
    var tree = Tree()
    tree.files["Package.swift"] = """
      // swift-tools-version: 6.2
      import PackageDescription
      let package = Package(
        name: "shop", dependencies: ["Packages/Models", "../Elsewhere"].map { .package(path: $0) },
        targets: ["Cart"].map {
          .testTarget(name: $0 + "Tests", dependencies: ["Models", .product(name: $0, package: "Models")], path: "In/" + $0)
        } + [.systemLibrary(name: "CLine", providers: [.apt(["line"])])])
      """
    let manifest = try tree.withFolder(Manifest.init(rootOf:))
    #expect(manifest.dependencies.map(\.folder) == ["Packages/Models", nil])
    #expect(manifest.declarations.map(\.folder) == ["In/Cart", "Sources/CLine"])
    #expect(manifest.declarations.map(\.isTest) == [true, false])
    #expect(manifest.declarations.map { $0.dependencies.map(\.name) } == [["Models", "Cart"], []])
    #expect(manifest.declarations.map(\.providers) == [[], ["apt"]])
  }

  @Test(arguments: ["CartImplementation", "SQLiteDriver", "CoreUI"])
  func anAppReachesPastTheInterfaces(module: String) throws {
    var tree = Tree()
    tree.add("import \(module)", to: "Kiosk")
    #expect(Set(try tree.violations().map(\.rule)) == [.appsSeeInterfaces, .declaredImports])
  }

  @Test func aViolationNamesTheFileTheLineTheSymbolAndTheRule() throws {
    var tree = Tree()
    let path = tree.add("\n\npublic struct Row {}", to: "CartImplementation")
    #expect(
      try tree.violations().map(\.description) == [
        "\(path):3: error: Row: \(Rule.onlyBuilderIsPublic.rawValue) [onlyBuilderIsPublic]"
      ])
  }

  @Test(arguments: [
    ("Makefile", Rule.topLevel, "Makefile"),
    ("Packages/Features/Cart/CartHelpers/Package.swift", .threePackages, "CartHelpers"),
    ("Packages/Utilities/Sources/Utilities/A.swift", .packageLayout, "Utilities"),
    ("Packages/Models/Sources/Extra/A.swift", .packageLayout, "Extra"),
    ("Packages/Models/Loose.swift", .packageLayout, "Loose.swift"),
    ("Executables/tool/main.swift", .packageLayout, "tool"),
  ])
  func aFileOutOfPlace(path: String, rule: Rule, symbol: String) throws {
    var tree = Tree()
    tree.files[path] = ""
    let found = try tree.violations()
    #expect(found.map(\.rule) == [rule])
    #expect(found.map(\.symbol) == [symbol])
  }

  @Test(arguments: ["Interface", "Implementation", "Tests"])
  func aFeatureLacksAPackage(part: String) throws {
    var tree = Tree()
    tree.files = tree.files.filter { !$0.key.hasPrefix(Tree.stock(part)) }
    #expect(try tree.violations().filter { $0.rule == .threePackages }.map(\.symbol) == ["Stock\(part)"])
  }

  @Test(arguments: [
    (#"url: "https://example.com/nio.git", from: "2.0.0""#, [Rule.pathDependencies]),
    (#"id: "example.nio", from: "2.0.0""#, [.pathDependencies]),
    (#"path: "/Packages/Models""#, [.pathDependencies]),
    (#"path: "../../../../../Elsewhere""#, [.pathDependencies]),
    (#"path: "../../Stock/StockImplementation""#, [.separateFeatures]),
    (#"path: "../../../CoreServices/CoreServicesImplementation""#, [.noDriversInFeatures]),
    (#"path: "../CartTests""#, [.noMocksInProduction]),
    (#"path: "../../Stock/StockInterface""#, []),
  ])
  func aPackageDependency(arguments: String, rules: [Rule]) throws {
    var tree = Tree()
    let manifest = Tree.cart("Implementation/Package.swift")
    tree.replace("\ndependencies: []", with: "\ndependencies: [.package(\(arguments))]", in: manifest)
    let found = try tree.violations()
    #expect(found.map(\.rule) == rules)
    #expect(found.allSatisfy { $0.location == Location(path: manifest, line: 2) })
  }

  @Test func aTargetDependsOnWhatItMayNotImport() throws {
    var tree = Tree()
    let product = #".product(name: "StockImplementation", package: "StockImplementation"), .target(name: "CartMocks")"#
    tree.replace(#""StockMocks""#, with: #""StockMocks", \#(product)"#, in: Tree.cart("Tests/Package.swift"))
    #expect(try tree.violations().map(\.rule) == [.separateFeatures])
  }

  @Test func aManifestBorrowsAnotherPackagesSources() throws {
    var tree = Tree()
    let target = #".target(name: "StockInterface", path: "../../Stock/StockInterface/Sources/StockInterface"),"#
    tree.replace("targets: [", with: "targets: [\(target)", in: Tree.cart("Interface/Package.swift"))
    #expect(try tree.violations().map(\.rule) == [.packageLayout])
  }

  @Test func theRootLeavesOutASuite() throws {
    var tree = Tree()
    tree.replace(#".testTarget(name: "CartTests""#, with: #"// .testTarget(name: "CartTests""#, in: "Package.swift")
    #expect(try tree.violations() == [Violation(.rootRunsEverySuite, "CartTests", at: Location(path: "Package.swift"))])
  }

  @Test(arguments: ["Package.swift", Tree.cart("Tests/Package.swift")])
  func oneOfASuitesManifestsLeavesOutAnImport(manifest: String) throws {
    var tree = Tree()
    tree.replace(#""StockMocks", "#, with: "", in: manifest)
    let found = try tree.violations()
    #expect(found.map(\.rule) == [.declaredImports])
    #expect(found.map(\.symbol) == ["StockMocks, missing from \(manifest)"])
  }

  @Test func aLibraryLacksAProvider() throws {
    var tree = Tree()
    tree.replace(#", .brew(["b"])"#, with: "", in: "Package.swift")
    #expect(try tree.violations().map(\.rule) == [.libraryProviders])
  }

  @Test func aLibraryHasNoDriver() throws {
    var tree = Tree()
    tree.add("", to: "SQLiteDriver", as: "SQLiteDriver.swift")
    #expect(try tree.violations().map(\.rule) == [.oneDriverPerLibrary])
  }
}
