/// The catalog of one language's words.
public struct Language: Sendable {
  /// Such as `en`.
  public private(set) var code: String
  /// The merchant's texts, by what they stand for.
  private var own: [String: String] = [:]
  private let words: [String: Word]
  /// Those that differ from their English, the longest first, since it is the likeliest to be meant.
  private let reworded: [String]

  /// A phrase that is not among the words stays English. Of two words with one key, the later counts.
  public init(_ code: String, words: [Word]) {
    self.code = code
    self.words = Dictionary(words.map { ($0.key, $0) }) { $1 }
    reworded = self.words.values.filter { $0.key != $0.text }.map { ($0.key.count, $0.key) }.sorted(by: >).map(\.1)
  }

  /// With more words, for the phrases that it lacks.
  public func adding(_ more: [Word]) -> Language {
    more.isEmpty && own.isEmpty ? self : Language(code, words: more + words.values)
  }

  /// Each phrase that it has, with its text.
  public var phrases: [String: String] { words.mapValues(\.text) }

  /// The same words under another code, with a merchant's texts in place of some and beside the rest.
  public func named(_ code: String, rewording own: [String: String]) -> Language {
    var language: Language = self
    (language.code, language.own) = (code, own)
    return language
  }

  func text(for key: String) -> String? { own[key] ?? words[key]?.text }

  /// The text for a count of one. A catalog has it under its own English, or beside the plural.
  func singular(of key: String, english: String?) -> String? { english.flatMap(text) ?? words[key]?.one ?? english }

  /// A sentence that was put into English earlier, such as a refusal or a line of a timeline, in this language.
  /// Sentences that were put together from several phrases are retold one by one.
  public func retell(_ english: String) -> String {
    if let text = retold(english) { return text }
    guard !reworded.isEmpty || !own.isEmpty, english.contains(". ") else { return english }
    let sentences = english.split(separator: ". ", omittingEmptySubsequences: false)
    return sentences.enumerated().map { $0 < sentences.count - 1 ? "\($1)." : String($1) }.map { retold($0) ?? $0 }
      .joined(separator: " ")
  }

  /// A value may be a phrase too, such as the reason in a refusal.
  private func retold(_ english: String, depth: Int = 2) -> String? {
    if let text = text(for: english) { return text }
    for key in own.keys.filter({ $0.utf8.contains(UInt8(ascii: "{")) }).sorted(by: { ($0.count, $0) > ($1.count, $1) })
      + reworded
    {
      guard let values = Template(key).values(in: english), let text = text(for: key) else { continue }
      // One with next to no words of its own, such as `{1} or {2}`, would fit too much.
      guard key.count(where: \.isLetter) > 3 || english.count(where: { $0 == " " }) < 8 else { continue }
      let parts: [String] = values.map {
        Currency.reformatting($0) ?? (depth > 0 && $0.contains(" ") ? retold($0, depth: depth - 1) : nil) ?? $0
      }
      return Template(text).filled(with: parts) { $0 }.joined()
    }
    return nil
  }
}

extension TextFormat {
  /// A language, perhaps with the country whose money and dates it writes.
  public static let language: TextFormat = TextFormat(
    "language", expectation: "a language such as de or fr-CA", example: "de", pattern: "^[a-z]{2}(-[A-Z]{2})?$"
  ) { text in
    let shape: [UInt8] = text.utf8.map { $0.isASCIILetter ? $0 & 0x20 | 0x41 : $0 }
    return shape.elementsEqual("aa".utf8) || shape.elementsEqual("aa-AA".utf8)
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
