import Models

extension Contract {
  /// Store's messages.
  public static let store: Contract = Contract(feature: "Store", requests: [GetStore.self, UpdateStore.self])
}

/// Reads who the shop is.
public struct GetStore: Query {
  public static let declaration: Declaration<Store> = .init(
    "store.get", "Shows the shop's name, look, pages and time zone.", access: .anyone, route: Route(.get, "/v1/store"))

  public init() {}
}

/// Changes who the shop is.
public struct UpdateStore: Command {
  public static let declaration: Declaration<Store> = .init(
    "store.update", "Changes the shop's name, look, pages and time zone.", access: .admin(.settings),
    route: Route(.patch, "/v1/admin/store"))
  public static let fields: [Field] = [
    Field("name", "What shoppers call the shop.", .length(1...100)),
    Field("logoUrl", "Where its logo is.", .length(1...2048), .format(.pictureAddress)),
    Field("accentColor", "The colour of its buttons and links.", .format(.color)),
    Field("terms", "Its terms, as text or simple HTML.", .multiline(50_000)),
    Field("privacy", "Its privacy page.", .multiline(50_000)),
    Field("returns", "Its returns page.", .multiline(50_000)),
    Field("timeZone", "Its time zone, such as Europe/Berlin; UTC if it has none.", .length(1...64)),
  ]

  public var name: Patch<String>?
  public var logoUrl: Patch<String>?
  public var accentColor: Patch<String>?
  public var terms: Patch<String>?
  public var privacy: Patch<String>?
  public var returns: Patch<String>?
  public var timeZone: Patch<String>?

  public init(
    name: Patch<String>? = nil, logoUrl: Patch<String>? = nil, accentColor: Patch<String>? = nil,
    terms: Patch<String>? = nil, privacy: Patch<String>? = nil, returns: Patch<String>? = nil,
    timeZone: Patch<String>? = nil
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
