import Models

/// Reads the theme and its draft.
public struct GetTheme: Query {
  public static let declaration: Declaration<Themes> = .init(
    "theme.get", "Shows the theme, and its draft if it has one.", permission: .shop,
    route: Route(.get, "/v1/admin/theme"))

  public init() {}
}

/// Changes the draft of the theme. Shoppers see nothing of it until it is published.
public struct UpdateTheme: Command {
  public static let declaration: Declaration<Themes> = .init(
    "theme.update", "Changes the draft of the theme.", permission: .shop,
    route: Route(.patch, "/v1/admin/theme"))
  public static let fields: [Field] = [
    Field("preset", "Sets all but the logo, icon and css to a preset's, before the other fields apply."),
    Field("logoUrl", "Shown in place of the shop's name.", .length(1...2048), .format(.pictureAddress)),
    Field("iconUrl", "For a browser's tab; the logo if absent.", .length(1...2048), .format(.pictureAddress)),
    Field("accentColor", "The colour of buttons and links.", .format(.color)),
    Field("lightBackground", "The page's colour when it is light.", .format(.color)),
    Field("darkBackground", "The page's colour when it is dark.", .format(.color)),
    Field("scheme", "Light, dark, or as the visitor's device asks."),
    Field("headingFont", "The type of headings."),
    Field("bodyFont", "The type of all else."),
    Field("pictureShape", "The frame of products' pictures."),
    Field("cornerRadius", "In pixels. From 20, buttons are pills.", .range(0...32)),
    Field("isCentered", "Whether the logo is in the middle, above the menu."),
    Field("css", "A stylesheet of your own, which comes last.", .multiline(100_000)),
  ]

  public var preset: Theme.Preset?
  public var logoUrl: Patch<String>?
  public var iconUrl: Patch<String>?
  public var accentColor: String?
  public var lightBackground: String?
  public var darkBackground: String?
  public var scheme: Theme.Scheme?
  public var headingFont: Theme.Font?
  public var bodyFont: Theme.Font?
  public var pictureShape: Theme.PictureShape?
  public var cornerRadius: Int?
  public var isCentered: Bool?
  public var css: Patch<String>?

  /// Set the other fields afterwards.
  public init(preset: Theme.Preset? = nil) { self.preset = preset }
}

/// Shows shoppers the draft.
public struct PublishTheme: Command {
  public static let declaration: Declaration<Themes> = .init(
    "theme.publish", "Makes the draft the theme that shoppers see.", permission: .shop,
    route: Route(.post, "/v1/admin/theme/publish"))

  public init() {}
}

/// Gives up the draft.
public struct DiscardTheme: Command {
  public static let declaration: Declaration<Themes> = .init(
    "theme.discard", "Drops the draft of the theme.", permission: .shop,
    route: Route(.post, "/v1/admin/theme/discard"))

  public init() {}
}
