/// A product, a collection or a page in another language. What it lacks is shown as it was written.
public struct Translation: FieldsDescribed, PlainCodable, Equatable {
  public static let fields: [Field] = [
    Field("title", "Its title."),
    Field("description", "Its description or body, as text or HTML.", .multiline(200_000)),
    .seoTitle, .seoDescription,
  ]

  public var title: String?
  public var description: String?
  public var seoTitle: String?
  public var seoDescription: String?

  public init(title: String? = nil, description: String? = nil, seoTitle: String? = nil, seoDescription: String? = nil)
  {
    self.title = title
    self.description = description
    self.seoTitle = seoTitle
    self.seoDescription = seoDescription
  }
}

extension Field {
  public static let seoTitle: Field = Field("seoTitle", "Its title for search engines.")
  public static let seoDescription: Field = Field("seoDescription", "Its summary for search engines.", .multiline(2000))
  public static let translations: Field = Field("translations", "Its texts by language, such as de.", .count(0...10))
}

extension [String: Translation] {
  /// The one for a language. `de` serves `de-AT` too.
  public subscript(language code: String?) -> Translation? { code.flatMap { self[$0] ?? self[String($0.prefix(2))] } }

  /// Without blank texts, and without the languages that have no other.
  ///
  /// - Throws: `invalid` for a key that is no language.
  public func checked() throws(Problem) -> Self {
    if let code = keys.sorted().first(where: { !TextFormat.language.accepts($0) }) {
      throw Problem(.invalid, field: "translations.\(code)", say("must be \(TextFormat.language.expectation)"))
    }
    return mapValues {
      Translation(
        title: $0.title?.unlessBlank, description: $0.description?.unlessBlank, seoTitle: $0.seoTitle?.unlessBlank,
        seoDescription: $0.seoDescription?.unlessBlank)
    }.filter { $0.value != Translation() }
  }
}

extension String {
  /// The trimmed text, if there is any.
  public var unlessBlank: String? { trimmed.isEmpty ? nil : trimmed }
}

/// A line of a cart, a checkout or an order.
public protocol TitledLine {
  var variantId: VariantID { get }
  var title: String { get set }
}
