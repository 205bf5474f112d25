import Models

/// Who the shop is, and how it presents itself. ``UpdateStore`` explains its fields.
public struct Store: Codable, Equatable, Sendable {
  /// What a shop is called until it is named.
  public static let defaultName: String = "Shop"

  public var name: String
  public var logoUrl: String?
  /// Such as `#1f6f5c`.
  public var accentColor: String?
  /// The bodies of the policies' pages, if those are published.
  public var terms: String?
  public var privacy: String?
  public var returns: String?
  public var imprint: String?
  public var withdrawal: String?
  public var country: Country?
  /// Those in force: the ones that were chosen, or else all in the EU and none elsewhere.
  public var consumerRules: [ConsumerRule] = []
  public var deliveryTime: String?
  public var guaranteeNoticeUrl: String?
  /// The handle of each policy's page. It is the policy's own name until the page is renamed.
  public var policyPages: [String: String] = [:]
  /// That of its pages, its mail and its days of sales. The API's times are always in UTC.
  public var timeZone: TimeZoneID = .utc
  public var languages: [String] = ["en"]
  public var description: String?
  public var announcement: String?
  public var announcementUrl: String?
  public var email: String?
  public var phone: String?
  public var address: String?
  public var mainMenu: [MenuItem] = []
  public var footerMenu: [MenuItem] = []
  /// Whether it is behind a password.
  public var isClosed: Bool = false
  public var theme: Theme

  public init(name: String, theme: Theme) {
    self.name = name
    self.theme = theme
  }

  /// Its legal pages, with their titles in the language of whatever is being drawn.
  public var policies: [(name: String, title: String, body: String?)] {
    [
      ("terms", say("Terms"), terms), ("privacy", say("Privacy"), privacy), ("returns", say("Returns"), returns),
      ("withdrawal", say("Right of withdrawal"), withdrawal), ("imprint", say("Imprint"), imprint),
    ]
  }

  /// How it writes to a shopper in one of its languages, given our catalogs and the merchant's wording.
  public func renderContext(in code: String, catalogs: [Language], wording: [String: String]) -> RenderContext {
    let catalog: Language = catalogs.first { $0.code == code.prefix(2) } ?? Language(code, words: [])
    var context: RenderContext = RenderContext(
      language: catalog.named(code, rewording: wording), zone: timeZone,
      pathPrefix: code == languages.first ? "" : "/" + code, isForShopper: true)
    context.languages = languages
    (context.notices.rules, context.notices.country) = (consumerRules, country)
    (context.notices.deliveryTime, context.notices.guaranteeNoticeURL) = (deliveryTime, guaranteeNoticeUrl)
    context.notices.pages = RenderContext.$current.withValue(context) {
      policies.filter { $0.body != nil }.map { ($0.title, PageScreen(page: policyPages[$0.name] ?? $0.name).url) }
    }
    return context
  }
}

/// One link of a menu.
public struct MenuItem: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("title", "What it says.", .length(1...100)),
    Field("url", "Where it leads.", .length(1...2048), .format(.link)),
    Field("isNested", "Whether it is in the submenu of the last link before it that is not."),
  ]

  public var title: String
  public var url: String
  public var isNested: Bool?

  public init(title: String, url: String, isNested: Bool? = nil) {
    self.title = title
    self.url = url
    self.isNested = isNested
  }
}

/// The shop as one visitor sees it.
public struct Storefront: Codable, Equatable, Sendable {
  /// In a preview, it has the draft of the theme.
  public var store: Store
  /// The one that was asked for if the shop has it, and else its first.
  public var language: String
  /// The merchant's own wording in that language, by phrase.
  public var wording: [String: String]
  /// Changes whenever the theme does.
  public var themeVersion: String
  /// Whether the visitor must give the password first.
  public var isLocked: Bool
  public var isPreview: Bool

  public init(
    store: Store, language: String, wording: [String: String], themeVersion: String, isLocked: Bool, isPreview: Bool
  ) {
    self.store = store
    self.language = language
    self.wording = wording
    self.themeVersion = themeVersion
    self.isLocked = isLocked
    self.isPreview = isPreview
  }
}
