/// Words for a shopper or a merchant, in the language of whatever is being drawn.
///
/// The English is the key, with `{1}`, `{2}` and so on for its values. `one` is the English for when the first whole
/// number among them is 1. Write a whole sentence, since another language will order it otherwise.
public func say(_ phrase: Phrase<String>, one: Phrase<String>? = nil) -> String {
  phrase.worded(one: one) { $0 }.joined()
}

/// A sentence, with its values kept apart from its words.
public struct Phrase<Value>: ExpressibleByStringInterpolation {
  /// Builds a phrase from a string literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var phrase: Phrase = Phrase(stringLiteral: "")

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: StaticString) { phrase.key += literal.description }

    /// Adds a value, and the number that it stands for if that decides between singular and plural.
    public mutating func append(_ value: Value, counting count: Int? = nil) {
      phrase.values.append(value)
      phrase.key += "{\(phrase.values.count)}"
      phrase.count = phrase.count ?? count
    }
  }

  private var key: String
  private var values: [Value] = []
  private var count: Int?

  public init(stringLiteral literal: StaticString) { key = literal.description }
  public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.phrase }

  /// Its words and its values, in the order that the present language has them.
  public func worded(one: Phrase?, _ words: (String) -> Value) -> [Value] {
    let language: Language = RenderContext.current.language
    let singular: String? = count == 1 ? language.singular(of: key, english: one?.key) : nil
    let text: String = singular ?? language.text(for: key) ?? key
    return values.isEmpty ? [words(text)] : Template(text).filled(with: values, words)
  }
}

extension Phrase.StringInterpolation where Value == String {
  public mutating func appendInterpolation(_ number: Int) { append(String(number), counting: number) }
  public mutating func appendInterpolation(_ value: some CustomStringConvertible) { append(value.description) }
}
