/// The catalog of one language's words.
public struct Language: Sendable {
  /// Such as `en`.
  public let code: String
  private let words: [String: Word]
  /// Those that differ from their English, the longest first, since it is the likeliest to be meant.
  private let reworded: [Word]

  /// A phrase that is not among the words stays English. Of two words with one key, the later counts.
  public init(_ code: String, words: [Word]) {
    self.code = code
    self.words = Dictionary(words.map { ($0.key, $0) }) { $1 }
    reworded = self.words.values.filter { $0.key != $0.text }.sorted { ($0.key.count, $0.key) > ($1.key.count, $1.key) }
  }

  subscript(key: String) -> Word? { words[key] }

  /// A sentence that was put into English earlier, such as a refusal or a line of a timeline, in this language.
  /// Sentences that were put together from several phrases are retold one by one.
  public func retell(_ english: String) -> String {
    if let text = retold(english) { return text }
    guard !reworded.isEmpty, english.contains(". ") else { return english }
    let sentences = english.split(separator: ". ", omittingEmptySubsequences: false)
    return sentences.enumerated().map { $0 < sentences.count - 1 ? "\($1)." : String($1) }.map { retold($0) ?? $0 }
      .joined(separator: " ")
  }

  private func retold(_ english: String) -> String? {
    if let word = words[english] { return word.text }
    for word in reworded {
      guard let values = Template(word.key).values(in: english) else { continue }
      return Template(word.text).filled(with: values) { $0 }.joined()
    }
    return nil
  }
}

/// One entry of a catalog.
public struct Word: ExpressibleByStringLiteral, Sendable {
  let key: String
  let text: String
  let one: String?

  /// `key` is the phrase's English, and `text` what this language says instead. `one` is its singular.
  public init(_ key: String, _ text: String? = nil, one: String? = nil) {
    self.key = key
    self.text = text ?? key
    self.one = one
  }

  public init(stringLiteral key: String) { self.init(key) }
}
