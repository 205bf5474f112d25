import Testing

@testable import ProjectTool

struct NewFeatureTests {
  var tree = Tree()

  init() throws {
    let checkout = Folder(root: "/" + Folder.path(#filePath, "../../../../.."))
    let wired = [NewFeature.moduleList, NewFeature.moduleTemplate, "Package.swift"]
    for path in checkout.paths(under: NewFeature.templates, endingIn: ".template") + wired {
      tree.files[path] = try checkout.text(at: path)
    }
    tree.add(
      #"let a = ["shelf.get", "/v1/admin/low-stock", "/v1/bins/{id}"]; let b: CancellationError, c: KernelModule"#,
      to: "StockInterface")
  }

  func files(for name: String) throws -> [String: String] {
    try tree.withProject { try NewFeature(name: FeatureName(name), project: $0).files() }
  }

  @Test(arguments: [
    ("Reviews", "reviews reviews reviews"), ("GiftCards", "giftCards gift-cards giftcards"), ("FAQ", "faq faq faq"),
    ("SEOTags", "seoTags seo-tags seotags"), ("B2BQuotes", "b2bQuotes b2b-quotes b2bquotes"),
  ])
  func aNameIsSpelledForEachPlace(name: String, spellings: String) throws {
    #expect(try FeatureName(name).filling("__name__ __path__ __owner__") == spellings)
  }

  @Test func thePackagesAreWrittenAndWiredIn() throws {
    let files = try files(for: "TestWidgets")

    #expect(files.keys.filter { $0.hasSuffix("/Package.swift") }.count == 3)
    #expect(!files.contains { $0.key.contains("__") || $0.value.contains("__") })
    #expect(files["Package.swift"]?.contains("),\n  Feature(\"TestWidgets\"),\n]") == true)
    #expect(
      files[NewFeature.moduleList]
        == tree.files[NewFeature.moduleList]?.replacing("\n]", with: "\n  TestWidgetsModule(),\n]"))
    #expect(
      files.keys.filter { $0.hasPrefix("Executables/") }.sorted() == [
        NewFeature.moduleList, "Executables/ShopComposition/Modules/TestWidgetsModule.swift",
      ])
  }

  @Test(arguments: [
    ("", "ASCII letters"), ("reviews", "ASCII letters"), ("Gift Cards", "ASCII letters"), ("../Up", "ASCII letters"),
    ("Café", "ASCII letters"), ("Reviews\n", "ASCII letters"), (String(repeating: "A", count: 33), "at most 32"),
    ("Cart", "Features/Cart exists"), ("CART", "Features/Cart exists"), ("Models", "module named Models"),
    ("System", "module named SystemTests"), ("CoreServices", "module named CoreServices"),
    ("Default", "Swift keyword"), ("Self", "Swift keyword"), ("Export", "command of the REPL"),
    ("Shelf", "shelf.get"), ("LowStock", "/v1/admin/low-stock"), ("Bins", "/v1/bins/{id}"),
    ("Sqlite", "sqlite_ are taken"), ("Cancellation", "would declare CancellationError"),
    ("Kernel", "would declare KernelModule"),
  ])
  func aNameIsRefused(name: String, reason: String) {
    let failure = #expect(throws: Failure.self) { try files(for: name) }
    #expect(failure?.description.contains(reason) == true, "\(String(describing: failure))")
  }

  @Test mutating func aFileThatCannotBeWiredIsNamed() {
    tree.replace("Module(),", with: "Module.shared,", in: NewFeature.moduleList)
    #expect(
      #expect(throws: Failure.self) { try files(for: "TestWidgets") }?.description.contains(NewFeature.moduleList)
        == true)
  }

  @Test func aWriteThatFailsIsUndone() throws {
    try tree.withFolder { folder in
      let files = ["Added/In/File": "new", "README.md": "new", "docs/architecture.md/File": "under a file"]
      #expect(throws: Failure.self) { try folder.write(files) }
      #expect(!folder.contains("Added"))
      let readme = try folder.text(at: "README.md")
      #expect(readme == "")
    }
  }
}
