import Models

/// Who the shop is, and how it presents itself.
public struct Store: Codable, Equatable, Sendable {
  public var name: String
  public var logoUrl: String?
  /// Such as `#1f6f5c`.
  public var accentColor: String?
  /// The shop's pages, as text or simple HTML.
  public var terms: String?
  public var privacy: String?
  public var returns: String?
  /// That of its pages, its mail and its days of sales. The API's times are always in UTC.
  public var timeZone: TimeZoneID

  public init(
    name: String, logoUrl: String? = nil, accentColor: String? = nil, terms: String? = nil, privacy: String? = nil,
    returns: String? = nil, timeZone: TimeZoneID = .utc
  ) {
    self.name = name
    self.logoUrl = logoUrl
    self.accentColor = accentColor
    self.terms = terms
    self.privacy = privacy
    self.returns = returns
    self.timeZone = timeZone
  }
}
