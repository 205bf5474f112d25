import CoreServicesInterface
import Models

/// The words and the tag that a list asks for.
struct SearchQuery {
  private static let mostWords: Int = 32

  let words: [String]
  /// Whether something was typed that holds no word, such as `%`.
  let matchesNothing: Bool
  private let tag: [SearchTerm]

  init(text: String?, tag: String?) throws(Problem) {
    words = Set(SearchWords.of(text ?? "")).sorted()
    self.tag = tag.map { [SearchTerm(tag: $0)] } ?? []
    matchesNothing = words.isEmpty && !(text ?? "").trimmed.isEmpty
    guard words.count <= Self.mostWords else {
      throw Problem(.invalid, field: "query", say("has more than \(Self.mostWords) words"))
    }
  }

  /// Every product that is asked for, or `nil` if that is all of them.
  var match: SearchMatch? { words.isEmpty && tag.isEmpty ? nil : SearchMatch(required: terms(in: .anywhere) + tag) }

  /// The matches in groups, the best first. Each is a wider search than the one before, less that one's products.
  var ranks: [SearchMatch] {
    let searches = [terms(in: .title, isPrefix: false), terms(in: .title), terms(in: .names), terms(in: .anywhere)]
    return zip(searches, [[]] + searches).map { SearchMatch(required: $0 + tag, excluded: $1) }
  }

  private func terms(in scope: SearchScope, isPrefix: Bool = true) -> [SearchTerm] {
    words.map { SearchTerm($0, in: scope, isPrefix: isPrefix) }
  }
}

/// The documents that have all of some terms, unless they also have all of some others.
struct SearchMatch {
  let required: [SearchTerm]
  var excluded: [SearchTerm] = []

  /// Selects the `number` of each from the full-text index.
  func numbers(on database: any SQLConnection) -> SQL {
    switch database.dialect {
    case .sqlite:
      let query = expression(and: " AND ", andNot: " NOT ") { "\"\($0.text)\"\($0.isPrefix ? "*" : "")" }
      return "SELECT rowid AS number FROM catalog_search_index WHERE catalog_search_index MATCH \(query)"
    case .postgres:
      let query = expression(and: " & ", andNot: " & !") { "'\($0.text)'\($0.isPrefix ? ":*" : "")" }
      return "SELECT number FROM catalog_search_documents WHERE vector @@ CAST(\(query) AS TSQUERY)"
    }
  }

  /// Tests the document `d` for the required terms without the index, which is quicker for a few rows.
  var condition: SQL {
    required.map { "(' ' || d.terms || ' ') LIKE \("% " + $0.text + ($0.isPrefix ? "%" : " %"))" }
      .joined(separator: " AND ")
  }

  private func expression(and: String, andNot: String, spelling: (SearchTerm) -> String) -> String {
    [required, excluded].filter { !$0.isEmpty }.map { "(\($0.map(spelling).joined(separator: and)))" }
      .joined(separator: andNot)
  }
}
