import Models

/// How the storefront and mail look. ``UpdateTheme`` explains its fields.
public struct Theme: Codable, Equatable, Sendable {
  /// A whole look to start from.
  public struct Preset: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    /// Warm paper, soft corners and uncropped pictures.
    public static let market: Self = "market"
    /// White, with serifs, tall pictures and the name in the middle.
    public static let atelier: Self = "atelier"
    /// Dark, with bold capitals and round corners.
    public static let studio: Self = "studio"
    public static let known: [Self] = [market, atelier, studio]
  }

  /// A kind of type that every device has, so that none is downloaded.
  public struct Font: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let sans: Self = "sans"
    public static let serif: Self = "serif"
    public static let humanist: Self = "humanist"
    public static let poster: Self = "poster"
    public static let typewriter: Self = "typewriter"
    public static let known: [Self] = [sans, serif, humanist, poster, typewriter]
  }

  /// The frame that products' pictures are cut to.
  public struct PictureShape: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let square: Self = "square"
    public static let portrait: Self = "portrait"
    public static let landscape: Self = "landscape"
    /// Each is shown whole, inside a square.
    public static let whole: Self = "whole"
    public static let known: [Self] = [square, portrait, landscape, whole]
  }

  /// Which palette is used.
  public struct Scheme: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let light: Self = "light"
    public static let dark: Self = "dark"
    /// The one that the visitor's device asks for.
    public static let device: Self = "device"
    public static let known: [Self] = [light, dark, device]
  }

  /// Colours that have been fitted so that any of the texts can be read on any of the grounds.
  public struct Palette: Codable, Equatable, Sendable {
    /// By role: `page`, `surface` and `sunken` are grounds; `text`, `muted`, `link`, `good`, `warn` and `bad` are
    /// texts; `line` and `edge` are borders; and `on-accent` is the text on `accent`.
    public var colors: [String: String]

    public init(colors: [String: String] = [:]) { self.colors = colors }
  }

  public var preset: Preset = .market
  public var logoUrl: String?
  public var iconUrl: String?
  public var accentColor: String = "#1f6f5c"
  public var lightBackground: String = "#faf9f6"
  public var darkBackground: String = "#141513"
  public var scheme: Scheme = .device
  public var headingFont: Font = .sans
  public var bodyFont: Font = .sans
  public var pictureShape: PictureShape = .whole
  public var cornerRadius: Int = 12
  public var isCentered: Bool = false
  public var css: String?
  /// They follow from the colours above.
  public var light: Palette = Palette()
  public var dark: Palette = Palette()

  public init() {}
}

/// The theme that shoppers see, and the one that is being worked on.
public struct Themes: Codable, Equatable, Sendable {
  public var published: Theme
  public var draft: Theme?
  /// The path that lets whoever opens it see the draft, and into a shop that is closed.
  public var previewUrl: String?

  public init(published: Theme, draft: Theme? = nil, previewUrl: String? = nil) {
    self.published = published
    self.draft = draft
    self.previewUrl = previewUrl
  }
}
