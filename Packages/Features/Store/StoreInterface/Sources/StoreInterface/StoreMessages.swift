import Models

extension Contract {
  /// Store's messages.
  public static let store: Contract = Contract(
    feature: "Store",
    requests: [
      GetStore.self, GetStorefront.self, UpdateStore.self, SetStorePassword.self, EnterStore.self, GetTheme.self,
      UpdateTheme.self, PublishTheme.self, DiscardTheme.self, GetHome.self, PutHome.self, ListPages.self, GetPage.self,
      PutPage.self, ListAllPages.self, GetAnyPage.self, RenamePage.self, DeletePage.self, PutRedirect.self,
      GetRedirect.self, ListRedirects.self, DeleteRedirect.self, GetWording.self, UpdateWording.self,
    ])
}

/// Reads who the shop is.
public struct GetStore: Query {
  public static let declaration: Declaration<Store> = .init(
    "store.get", "Shows the shop's name, look, menus, languages and time zone.", access: .anyone,
    route: Route(.get, "/v1/store"))

  public init() {}
}

/// Reads all that goes around a page.
public struct GetStorefront: Query {
  public static let declaration: Declaration<Storefront> = .init(
    "store.getFront", "Shows the shop as this visitor sees it, with its own wording in one language.", access: .anyone,
    route: Route(.get, "/v1/storefront"))
  public static let fields: [Field] = [.language]

  public var language: String?

  public init(language: String? = nil) { self.language = language }
}

/// Changes who the shop is.
public struct UpdateStore: Command {
  public static let declaration: Declaration<Store> = .init(
    "store.update", "Changes the shop's name, contact details, menus, languages and time zone.",
    permission: .shop,
    route: Route(.patch, "/v1/admin/store"))
  public static let fields: [Field] = [
    Field("name", "What shoppers call the shop.", .length(1...100)),
    Field("logoUrl", "Where its logo is.", .length(1...2048), .format(.pictureAddress)),
    Field("accentColor", "The colour of its buttons and links.", .format(.color)),
    Field("terms", "Its terms, as text or simple HTML.", .multiline(50_000)),
    Field("privacy", "Its privacy page.", .multiline(50_000)),
    Field("returns", "Its returns page.", .multiline(50_000)),
    Field("timeZone", "Its time zone, such as Europe/Berlin; UTC if it has none.", .length(1...64)),
    Field("languages", "The first is served at /, and each other under its code.", .format(.language), .count(1...10)),
    Field("description", "A sentence or two about it, for the footer and search engines.", .multiline(500)),
    Field("announcement", "A line above every page.", .length(1...255)),
    Field("announcementUrl", "Where that line leads.", .length(1...2048), .format(.link)),
    Field("email", "Where shoppers can write.", .length(3...254), .format(.email)),
    Field("phone", "Where they can call.", .length(1...64)),
    Field("address", "Its postal address, as it is to be shown.", .multiline(500)),
    Field("mainMenu", "The header's links.", .count(0...100)),
    Field("footerMenu", "The footer's links. One with a submenu heads a column.", .count(0...100)),
    Field("country", "Where the shop is. In the EU, it switches the consumer rules on."),
    Field("consumerRules", "Those to follow; if null, the country decides.", .count(0...20)),
    Field("imprint", "Who runs the shop.", .multiline(50_000)),
    Field("withdrawal", "Its instructions for withdrawing from an order.", .multiline(50_000)),
    Field("deliveryTime", "Shown beside each price, such as 2–4 working days.", .length(1...100)),
    Field(
      "guaranteeNoticeUrl", "The picture of the EU's notice of the legal guarantee.", .length(1...2048),
      .format(.pictureAddress)),
  ]

  public var name: Patch<String>?
  public var logoUrl: Patch<String>?
  public var accentColor: Patch<String>?
  public var terms: Patch<String>?
  public var privacy: Patch<String>?
  public var returns: Patch<String>?
  public var timeZone: Patch<String>?
  public var languages: Patch<[String]>?
  public var description: Patch<String>?
  public var announcement: Patch<String>?
  public var announcementUrl: Patch<String>?
  public var email: Patch<String>?
  public var phone: Patch<String>?
  public var address: Patch<String>?
  public var mainMenu: Patch<[MenuItem]>?
  public var footerMenu: Patch<[MenuItem]>?
  public var country: Patch<Country>?
  public var consumerRules: Patch<[ConsumerRule]>?
  public var imprint: Patch<String>?
  public var withdrawal: Patch<String>?
  public var deliveryTime: Patch<String>?
  public var guaranteeNoticeUrl: Patch<String>?

  public init(
    name: Patch<String>? = nil, logoUrl: Patch<String>? = nil, accentColor: Patch<String>? = nil,
    terms: Patch<String>? = nil, privacy: Patch<String>? = nil, returns: Patch<String>? = nil,
    timeZone: Patch<String>? = nil, languages: Patch<[String]>? = nil, description: Patch<String>? = nil,
    announcement: Patch<String>? = nil, announcementUrl: Patch<String>? = nil, email: Patch<String>? = nil,
    phone: Patch<String>? = nil, address: Patch<String>? = nil, mainMenu: Patch<[MenuItem]>? = nil,
    footerMenu: Patch<[MenuItem]>? = nil, country: Patch<Country>? = nil, consumerRules: Patch<[ConsumerRule]>? = nil,
    imprint: Patch<String>? = nil, withdrawal: Patch<String>? = nil, deliveryTime: Patch<String>? = nil,
    guaranteeNoticeUrl: Patch<String>? = nil
  ) {
    self.name = name
    self.logoUrl = logoUrl
    self.accentColor = accentColor
    self.terms = terms
    self.privacy = privacy
    self.returns = returns
    self.timeZone = timeZone
    self.languages = languages
    self.description = description
    self.announcement = announcement
    self.announcementUrl = announcementUrl
    self.email = email
    self.phone = phone
    self.address = address
    self.mainMenu = mainMenu
    self.footerMenu = footerMenu
    self.country = country
    self.consumerRules = consumerRules
    self.imprint = imprint
    self.withdrawal = withdrawal
    self.deliveryTime = deliveryTime
    self.guaranteeNoticeUrl = guaranteeNoticeUrl
  }
}
