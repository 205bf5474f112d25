import Models

/// What the shop says in one language.
public struct Wording: Codable, Equatable, Sendable {
  /// One thing that it says.
  public struct Entry: Codable, Equatable, Sendable {
    /// One of ours in English, or one of the merchant's own texts as it was written.
    public var phrase: String
    /// What we say for it. A text of the merchant's has none.
    public var usual: String?
    /// What the merchant says instead.
    public var text: String?

    public init(phrase: String, usual: String? = nil, text: String? = nil) {
      self.phrase = phrase
      self.usual = usual
      self.text = text
    }
  }

  public var language: String
  public var phrases: [Entry]

  public init(language: String, phrases: [Entry]) {
    self.language = language
    self.phrases = phrases
  }
}

extension Field {
  fileprivate static let wordedLanguage: Field = Field("language", "The language, such as de.", .format(.language))
}

/// Reads a language's phrases.
public struct GetWording: Query {
  public static let declaration: Declaration<Wording> = .init(
    "wording.get", "Lists the phrases that shoppers read, and what each is in a language.", permission: .shop,
    route: Route(.get, "/v1/admin/wording/{language}"))
  public static let fields: [Field] = [.wordedLanguage]

  public var language: String

  public init(language: String) { self.language = language }
}

/// Rewords phrases, or translates the merchant's own texts.
public struct UpdateWording: Command {
  public static let declaration: Declaration<Wording> = .init(
    "wording.update", "Rewords some phrases in a language, or translates menus, options and other texts of your own.",
    permission: .shop, route: Route(.patch, "/v1/admin/wording/{language}"))
  public static let fields: [Field] = [.wordedLanguage, Field("phrases", "Those to change.", .count(1...1000))]

  /// One phrase.
  public struct Change: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("phrase", "One of ours in English, or a text of your own as you wrote it.", .multiline(5000)),
      Field("text", "What to say, with the same {1}, {2} and so on; the usual if absent.", .multiline(5000)),
    ]

    public var phrase: String
    public var text: String?

    public init(phrase: String, text: String? = nil) {
      self.phrase = phrase
      self.text = text
    }
  }

  public var language: String
  public var phrases: [Change]

  public init(language: String, phrases: [Change]) {
    self.language = language
    self.phrases = phrases
  }
}
