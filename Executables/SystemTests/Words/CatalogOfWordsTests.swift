import Foundation
import Testing

/// The sources against the catalog of words. `SHOP_UPDATE_WORDS=1` mends the catalog first.
struct CatalogOfWordsTests {
  private static let root = URL(fileURLWithPath: "../../../", relativeTo: URL(fileURLWithPath: #filePath)).absoluteURL
    .standardized
  private static let catalog = root.appending(path: "Executables/ShopWords/English.swift")

  private typealias Source = (path: String, text: String, literals: [SourceText.Literal])

  private static let sources: [Source] = {
    ["Packages", "Executables/ShopComposition"].flatMap { (name: String) -> [Source] in
      let folder = root.appending(path: name)
      let files = FileManager.default.enumerator(
        at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
      return (files?.allObjects as? [URL] ?? []).compactMap { file in
        let path = String(file.path.dropFirst(root.path.count))
        guard path.hasSuffix(".swift"), !path.contains("Tests/"),
          let text = try? String(contentsOf: file, encoding: .utf8)
        else { return nil }
        return (path, text, text.contains("say(") || isView(path) ? SourceText(text).literals : [])
      }
    }
  }()

  private static func isView(_ path: String) -> Bool { path.contains(/Sources\/(\w+UI|UIComponents|UIScreens)\//) }

  /// Each phrase's line in the catalog, by its key.
  private var said: [String: String] {
    var lines: [String: String] = [:]
    for literals in Self.sources.map(\.literals) {
      for (index, literal) in literals.enumerated() where literal.isSaid {
        let one = literals.dropFirst(index + 1).first.flatMap { $0.isSingular ? $0.text : nil }
        lines[literal.text] = one.map { #"Word("\#(literal.text)", one: "\#($0)")"# } ?? #""\#(literal.text)""#
      }
    }
    return lines
  }

  private func listed() throws -> [String: String] {
    let lines = try String(contentsOf: Self.catalog, encoding: .utf8).split(separator: "\n")
    return lines.filter { $0.hasPrefix("    ") }.reduce(into: [:]) { listed, line in
      listed[SourceText(String(line)).literals.first?.text ?? ""] = String(line.dropFirst(4).dropLast())
    }
  }

  @Test func noWordIsMissingFromTheCatalogAndNoneInItIsUnused() throws {
    let said = said
    if ProcessInfo.processInfo.environment["SHOP_UPDATE_WORDS"] == "1" {
      let (old, listed) = (try String(contentsOf: Self.catalog, encoding: .utf8), try listed())
      let lines = said.sorted { $0.key < $1.key }.map { "    \(listed[$0.key] ?? $0.value),\n" }.joined()
      let head = old.prefix(upTo: try #require(old.firstRange(of: "words: [\n")).upperBound)
      try Data("\(head)\(lines)  ])\n}\n".utf8).write(to: Self.catalog)
    }

    let listed = Set(try listed().keys)
    #expect(said.count > 500)
    #expect(Set(said.keys).subtracting(listed).sorted() == [], "These are missing from English.swift.")
    #expect(listed.subtracting(said.keys).sorted() == [], "These are in English.swift, and nothing says them.")
  }

  @Test(arguments: ["German", "French", "Spanish"])
  func aLanguageHasAllThatShoppersReadAndNothingElse(name: String) throws {
    let text = try String(
      contentsOf: Self.catalog.deletingLastPathComponent().appending(path: "\(name).swift"), encoding: .utf8)
    let words = text.split(separator: "\n").filter { $0.hasPrefix("    ") }.map {
      SourceText(String($0)).literals.map(\.text)
    }
    func phrases(in sources: [Source]) -> Set<String> {
      Set(sources.flatMap(\.literals).filter { $0.isSaid || $0.isSingular }.map(\.text))
    }
    let forShoppers =
      /\/Storefront\/|CartUI\/|CheckoutUI\/\w+\.swift|\/(Order(View|Parts|Letters|Fields)|ReturnView|AfterSaleLetters|(GiftCard|DraftOrder|Invoice)Mailer|Paper|InvoiceLayout|CrossIndustryInvoice|Store|PaymentMethod|BusinessService|SpendingService|BuyerPages|Account(Page|View|Mailer)|SignIn(Pages|View)|StoreFrame|Receipt|AddressFields|PageRequest|Labels|PromotionRun)\.swift/
    let forAdmins =
      /^(Active|Draft|Archived|Restock|Completed|Open|Admin key|Draft orders|Sign in to the admin)$|^(The one that shopd|This browser|The shop had no|For your own|Reason \(|Search the products$|No product matches\.$|SKU$|None$|Find$)/
    let needed = phrases(in: Self.sources.filter { $0.path.contains(forShoppers) }).filter { !$0.contains(forAdmins) }

    #expect(needed.count > 250)
    #expect(needed.subtracting(words.map { $0[0] }).sorted() == [])
    #expect(Set(words.map { $0[0] }).subtracting(phrases(in: Self.sources)).sorted() == ["an e-mail address"])
    for word in words {
      let gaps = word.map { Set($0.matches(of: /\{\d\}/).map(\.output)) }
      #expect(gaps[1].isSubset(of: gaps[0]), "\(word)")
    }
  }

  @Test func theAdminIsWhollyInGerman() throws {
    let words = try ["German", "GermanAdmin"].flatMap { name in
      try String(contentsOf: Self.catalog.deletingLastPathComponent().appending(path: "\(name).swift"), encoding: .utf8)
        .split(separator: "\n").filter { $0.hasPrefix("    ") }.map { SourceText(String($0)).literals.map(\.text) }
    }
    let singulars = Self.sources.flatMap(\.literals).filter(\.isSingular).map(\.text)
    let unmatched = Set(words.map { $0[0] }).symmetricDifference(said.keys).subtracting(singulars)
    #expect(unmatched.sorted() == ["an e-mail address"])
    #expect(
      words.filter {
        !Set($0[1].matches(of: /\{\d\}/).map(\.output)).isSubset(of: $0[0].matches(of: /\{\d\}/).map(\.output))
      } == [])
  }

  @Test func noViewOrLetterHasWordsThatItDoesNotSay() {
    let exempt = /Samples|Gallery|Style\/|Regions|PageResponses|Cookie|ProductData/
    for source in Self.sources
    where (Self.isView(source.path) || source.path.hasSuffix("Letters.swift")) && !source.path.contains(exempt) {
      for literal in source.literals where !literal.isSaid && !literal.isSingular {
        let isForDevelopers = [".internal,", "description:", "headers["].contains(where: literal.lead.hasSuffix)
        let words = literal.text.replacing(/<[^>]*>|\w+="[^"]*"/, with: "")
        #expect(
          isForDevelopers || !words.contains(/(^|\s)[A-Z][a-z]|[a-z]+[.,] [a-z]/), "\(source.path): \(literal.text)")
      }
    }
  }

  @Test func noLineOfAViewIsWiderThan120Columns() {
    #expect(Self.sources.count { Self.isView($0.path) } > 50)
    for source in Self.sources where Self.isView(source.path) {
      #expect(source.text.split(separator: "\n").filter { $0.count > 120 }.map(String.init) == [], "\(source.path)")
    }
  }
}
