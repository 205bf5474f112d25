import Testing

@testable import ProjectTool

@Suite struct ImportTests {
  private static let forbidden: [(String, String, Rule)] = [
    ("CartInterface", "CartImplementation", .thinInterface),
    ("CartInterface", "StockInterface", .thinInterface),
    ("CartInterface", "SQLiteDriver", .thinInterface),
    ("CoreServicesInterface", "BusDriver", .thinInterface),
    ("CartImplementation", "StockImplementation", .separateFeatures),
    ("StockImplementation", "CartUI", .separateFeatures),
    ("CartTests", "StockImplementation", .separateFeatures),
    ("CartImplementation", "SQLiteDriver", .noDriversInFeatures),
    ("PostGateway", "BusDriver", .noDriversInFeatures),
    ("CartUI", "CartImplementation", .screensSeeInterfaces),
    ("CartUI", "ShopClient", .screensSeeInterfaces),
    ("CartImplementation", "CartUI", .domainWithoutScreens),
    ("CartImplementation", "StockMocks", .noMocksInProduction),
    ("shopd", "CoreServicesMocks", .noMocksInProduction),
    ("CartMocks", "CartImplementation", .mocksWithoutImplementation),
    ("Models", "CartInterface", .sharedKnowsNoFeature),
    ("BusDriver", "CartInterface", .sharedKnowsNoFeature),
    ("CoreServicesTests", "CartMocks", .sharedKnowsNoFeature),
    ("CoreUI", "BusDriver", .sharedKnowsNoDriver),
    ("CartTests", "ShopComposition", .packagesKnowNoExecutable),
    ("shopd", "PostGateway", .onlyCompositionKnowsAll),
    ("ShopServer", "CartImplementation", .onlyCompositionKnowsAll),
    ("ShopPrompt", "CartUI", .onlyCompositionKnowsAll),
    ("ShopServer", "ShopREPL", .daemonLinksNoClient),
    ("ShopComposition", "ShopClient", .daemonLinksNoClient),
    ("ShopREPL", "CartImplementation", .replLinksNoImplementation),
    ("ShopREPL", "ShopComposition", .replLinksNoImplementation),
    ("ShopClient", "SQLiteDriver", .replLinksNoImplementation),
    ("BusDriver", "CSQLite", .oneDriverPerLibrary),
    ("shopd", "CSQLite", .oneDriverPerLibrary),
  ]

  @Test(arguments: forbidden)
  func aForbiddenImport(user: String, module: String, rule: Rule) throws {
    var tree = Tree()
    let path = tree.add("import Foundation\nimport \(module)", to: user)
    #expect(try tree.violations().contains(Violation(rule, module, at: Location(path: path, line: 2))))
  }

  @Test func anAllowedImportMustStillBeDeclared() throws {
    var tree = Tree()
    tree.add("import Models", to: "CartImplementation")
    #expect(try tree.violations().map(\.rule) == [.declaredImports])
  }

  @Test(arguments: [
    "@testable import X", "public import X", "@_exported @preconcurrency internal import X", "@_spi(Y) import X",
    "import struct X.Y", "import func X.y", "import X.Y", "import `X`", "import /* why */ X", "import\n  X",
    "let a = 1; import X", "#if os(Linux)\r\n  import X\r\n#endif", "\u{FEFF}import X", "// a\r\nimport X",
    #"let a = "/*"; import X"#, #"let a = "\(b(")"))\\"; import X"#, ##"let a = #"\"#; import X"##,
    ##"let a = #"""#; import X"##, #"let a = /"\//; import X"#, #"let a = #/"/#; import X"#, "let a = b / c; import X",
  ])
  func everySpellingIsSeen(code: String) {
    #expect(SourceFile(path: "", bytes: Array(code.utf8)).imports.map(\.name) == ["X"])
  }

  @Test(arguments: [
    "// import X", "/* a /* b */\nimport X */", #"let a = "import X""#, "let a = \"\"\"\n\"\nimport X\n\"\"\"",
    ##"let a = #"" import X"#"##, "let a = Kind.import\nX()", "import", "/* import X", #""\("#, #""\"#, "#/\\",
  ])
  func commentsStringsAndUnfinishedCodeImportNothing(code: String) {
    #expect(SourceFile(path: "", bytes: Array(code.utf8)).imports == [])
  }
}
