import CoreServicesInterface

/// A test of a document's terms. No list in it is empty.
indirect enum SearchMatch {
  case term(SearchTerm)
  case all([SearchMatch])
  case any([SearchMatch])
  case but(SearchMatch, not: SearchMatch)

  /// All of some tests, or `nil` if there is none.
  init?(allOf matches: [SearchMatch]) {
    guard !matches.isEmpty else { return nil }
    self = .all(matches)
  }

  /// Selects the `number` of each from the full-text index.
  func numbers(on database: any SQLConnection, byIndex: Bool = false) -> SQL {
    switch database.dialect {
    case .sqlite:
      let query: String = expression((" AND ", " OR ", " NOT ")) { "\"\($0.text)\"\($0.isPrefix ? "*" : "")" }
      return "SELECT rowid AS number FROM catalog_search_index WHERE catalog_search_index MATCH \(query)"
    case .postgres:
      let query: String = expression((" & ", " | ", " & !")) { "'\($0.text)'\($0.isPrefix ? ":*" : "")" }
      // Shown a query of many spellings, the planner expects most documents to match, and tests each in turn.
      let test: SQL = byIndex ? "(SELECT CAST(\(query) AS TSQUERY))" : "CAST(\(query) AS TSQUERY)"
      return "SELECT number FROM catalog_search_documents WHERE vector @@ \(sql: test)"
    }
  }

  /// The same, where a join or a limit follows. Left to itself, PostgreSQL may then test every document in turn.
  func numbersByIndex(on database: any SQLConnection) -> SQL {
    database.dialect == .postgres ? "\(sql: numbers(on: database, byIndex: true)) OFFSET 0" : numbers(on: database)
  }

  /// The terms of a few documents that match.
  func someDocuments(_ count: Int, on database: any SQLConnection) throws -> [String] {
    // Told of the limit, PostgreSQL would read documents until it had enough: all of them, for a word that none has.
    let fence: SQL = database.dialect == .postgres ? "MATERIALIZED" : ""
    return try database.rows(
      """
      WITH m AS \(sql: fence) (\(sql: numbers(on: database, byIndex: true)))
      SELECT terms FROM catalog_search_documents WHERE number IN (SELECT number FROM m LIMIT \(count))
      """
    ).map { try $0["terms"] }
  }

  /// Tests the document `d` without the index, which is quicker for a few rows.
  var condition: SQL {
    switch self {
    case .term(let term): "(' ' || d.terms || ' ') LIKE \("% " + term.text + (term.isPrefix ? "%" : " %"))"
    case .all(let parts): "(\(sql: parts.map(\.condition).joined(separator: " AND ")))"
    case .any(let parts): "(\(sql: parts.map(\.condition).joined(separator: " OR ")))"
    case .but(let wanted, let unwanted): "(\(sql: wanted.condition) AND NOT \(sql: unwanted.condition))"
    }
  }

  private func expression(_ words: (and: String, or: String, andNot: String), spelling: (SearchTerm) -> String)
    -> String
  {
    func joined(_ parts: [SearchMatch], by word: String) -> String {
      "(\(parts.map { $0.expression(words, spelling: spelling) }.joined(separator: word)))"
    }
    return switch self {
    case .term(let term): spelling(term)
    case .all(let parts): joined(parts, by: words.and)
    case .any(let parts): joined(parts, by: words.or)
    case .but(let wanted, let unwanted): joined([wanted, unwanted], by: words.andNot)
    }
  }
}
