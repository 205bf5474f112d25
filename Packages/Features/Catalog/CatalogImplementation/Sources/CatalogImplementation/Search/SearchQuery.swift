import CoreServicesInterface
import Models

/// The words that a list asks for.
struct SearchQuery {
  private struct Word: Sendable {
    let text: String
    /// Whole words that will do as well.
    var others: [String]
    /// Whether it may be the end of a longer one. A short word would be the end of too many.
    var mayEndAnother: Bool
    var isGuessed: Bool = false

    func match(in scope: SearchScope) -> SearchMatch {
      var scopes: [SearchScope] = [scope]
      if mayEndAnother, scope != .title { scopes.append(.ending) }
      let starts: [SearchTerm] = scopes.map { SearchTerm(text, in: $0, isPrefix: true) }
      let wholes: [SearchTerm] = scopes.flatMap { scope in others.map { SearchTerm($0, in: scope, isPrefix: false) } }
      return .any((starts + wholes).map(SearchMatch.term))
    }
  }

  private static let mostWords: Int = 32
  private static let mostForgivenWords: Int = 4
  /// Each letter of an unknown word costs about a hundred look-ups.
  private static let mostGuessedLetters: Int = 20
  private static let forgiven: TableCache<[UInt8], Word> = TableCache(owner: "catalog_lists", capacity: 5000)

  /// Whether something was typed that holds no word, such as `%`.
  let matchesNothing: Bool
  private var parts: [Word]
  /// All of the words in their order, as a SKU.
  let code: SearchTerm

  init(text: String?) throws(Problem) {
    let typed: [String] = SearchWords.of(text ?? "", isQuery: true)
    code = SearchTerm(code: typed)
    parts = Set(typed).sorted().map {
      Word(text: $0, others: WordForms.inflections(of: $0), mayEndAnother: $0.unicodeScalars.count >= 5)
    }
    matchesNothing = parts.isEmpty && !(text ?? "").trimmed.isEmpty
    guard parts.count <= Self.mostWords else {
      throw Problem(.invalid, field: "query", say("has more than \(Self.mostWords) words"))
    }
  }

  var words: [String] { parts.map(\.text) }

  /// What each product that is asked for matches.
  var requirements: [SearchMatch] { parts.map { $0.match(in: .anywhere) } }

  /// The matches in groups, the best first. A product may be in several.
  var ranks: [SearchMatch] {
    let exact: SearchMatch = .all(parts.map { .term(SearchTerm($0.text, in: .title, isPrefix: false)) })
    return [.term(code), exact] + [.title, .names, .anywhere].map { scope in .all(parts.map { $0.match(in: scope) }) }
  }

  /// The same, with what may have been meant by each word that no product has.
  func forgiving(on database: any SQLConnection) throws -> SearchQuery {
    var query: SearchQuery = self
    var letters: Int = Self.mostGuessedLetters
    for (index, word) in parts.enumerated() where parts.count <= Self.mostForgivenWords {
      let mayGuess: Bool = word.text.count <= letters
      query.parts[index] = try Self.forgiven.value(for: word.text.utf8 + [mayGuess ? 1 : 0], on: database) {
        try Self.forgive(word, guessing: mayGuess, on: database)
      }
      if query.parts[index].isGuessed { letters -= word.text.count }
    }
    return query
  }

  private static func forgive(_ word: Word, guessing: Bool, on database: any SQLConnection) throws -> Word {
    var word: Word = word
    func isFound() throws -> Bool { try !word.match(in: .anywhere).someDocuments(1, on: database).isEmpty }
    if try isFound() { return word }
    let stems: [String] = [word.text] + word.others.prefix(1)
    if word.text.unicodeScalars.count >= 3 {
      word.mayEndAnother = true
      word.others += WordForms.unlikelySingulars(of: word.text)
      if try isFound() { return word }
    }
    let guesses: [String] = guessing ? stems.flatMap(WordForms.guesses) : []
    guard !guesses.isEmpty else { return word }
    word.isGuessed = true
    let anyGuess: SearchMatch = .any(guesses.map { .term(SearchTerm($0, in: .names, isPrefix: false)) })
    let known: Set<Substring> = Set(try anyGuess.someDocuments(50, on: database).flatMap { $0.split(separator: " ") })
    word.others += guesses.filter { known.contains(SearchScope.names.rawValue + $0[...]) }.prefix(8)
    return word
  }
}
