/// A buyer who is a company.
public struct Business: PlainCodable, Equatable, Sendable {
  /// What is known of a VAT ID.
  public struct Check: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let valid: Self = "valid"
    public static let invalid: Self = "invalid"
    public static let unavailable: Self = "unavailable"
    public static let known: [Self] = [valid, invalid, unavailable]
  }

  public var company: String
  /// In capitals, with its country's letters and no spaces.
  public var vatId: String?
  /// Absent if nobody was asked, since the answer would not change the tax.
  public var vatCheck: Check?
  /// Whether it bears no VAT, as a sale to a business in another member of the EU.
  public var isExempt: Bool?

  public init(company: String, vatId: String? = nil, vatCheck: Check? = nil, isExempt: Bool? = nil) {
    self.company = company
    self.vatId = vatId
    self.vatCheck = vatCheck
    self.isExempt = isExempt
  }
}
