/// A feature's name, in each spelling that its code needs.
struct FeatureName {
  /// Leaves room for the rest of a table's or an index's name in PostgreSQL's 63 bytes.
  private static let longest: Int = 32

  /// `GiftCards`
  let type: String
  private let words: [String]

  init(_ text: String) throws {
    guard text.wholeMatch(of: /[A-Z][A-Za-z0-9]*/) != nil, text.utf8.count == text.count else {
      throw Failure(
        "\(text.debugDescription) cannot name a feature. Use ASCII letters and digits, and start each word "
          + "with a capital: Reviews, GiftCards.")
    }
    guard text.count <= Self.longest else { throw Failure("A feature's name has at most \(Self.longest) characters.") }
    type = text
    words = text.matches(of: /[A-Z][A-Z0-9]*(?![a-z])|[A-Z][a-z0-9]*/).map { String($0.output) }
  }

  /// `giftCards`, for Swift members and the family of its messages.
  var member: String { words.prefix(1).joined().lowercased() + words.dropFirst().joined() }
  /// `gift-cards`, for routes.
  var path: String { words.joined(separator: "-").lowercased() }
  /// `giftcards`, which starts its tables' names.
  var owner: String { type.lowercased() }

  /// A template, or a template's path, with each placeholder filled.
  func filling(_ template: String) -> String {
    [("__Name__", type), ("__name__", member), ("__path__", path), ("__owner__", owner)]
      .reduce(template) { $0.replacing($1.0, with: $1.1) }
  }
}
