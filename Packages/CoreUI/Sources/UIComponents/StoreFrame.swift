/// What a merchant has put around the storefront's pages.
public struct StoreFrame: Sendable {
  /// The theme's, which comes after the shop's own.
  public var stylesheetURL: String?
  public var iconURL: String?
  /// Where the header's search goes, with the words as `q`.
  public var searchURL: String?
  /// Above the header. One with no address is only text.
  public var announcement: Link?
  /// The way out of a preview.
  public var preview: Link?
  public var mainMenu: [Link] = []
  public var footerMenu: [Link] = []
  /// This page in each of the shop's languages.
  public var languages: [(code: String, link: Link)] = []
  public var about: String?
  public var address: String?
  public var email: String?
  public var phone: String?
  /// Whether the links of features, such as the cart's, are left out.
  public var isBare: Bool = false

  public init() {}
}
