import CoreServicesInterface
import Models
import StoreInterface

/// The theme, and its draft.
struct ThemeService {
  private static let versions: TableCache<Bool, String> = TableCache(owner: "store", capacity: 2)

  /// The logo and the accent are settings of their own, which `store.update` changes too.
  static func published(in settings: SettingsTable) throws -> Theme {
    var theme: Theme = try settings.value(of: "theme") ?? Theme()
    theme.logoUrl = try settings["logo"]
    theme.accentColor = try settings["accent"] ?? Theme(theme.preset).accentColor
    return theme.withPalettes
  }

  static func draft(in settings: SettingsTable) throws -> Theme? {
    try (settings.value(of: "draft") as Theme?)?.withPalettes
  }

  /// FNV-1a, of the theme and the release that spells it as CSS.
  static func version(of theme: Theme, isDraft: Bool, in transaction: any Transaction) throws -> String {
    try versions.value(for: isDraft, on: transaction.database) {
      let bytes: [UInt8] = try JSON.serialize(theme) + Release.version.utf8
      return String(bytes.reduce(UInt64(0xCBF2_9CE4_8422_2325)) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
    }
  }

  func get(_ request: GetTheme, in transaction: any Transaction) throws -> Themes {
    let settings: SettingsTable = SettingsTable(transaction)
    return try Themes(
      published: Self.published(in: settings), draft: Self.draft(in: settings),
      previewUrl: settings["previewKey"].map { PreviewScreen(key: $0).plainURL })
  }

  func update(_ request: UpdateTheme, in transaction: any Transaction) throws -> Themes {
    let settings: SettingsTable = try SettingsTable(locking: transaction)
    let old: Theme = try Self.draft(in: settings) ?? Self.published(in: settings)
    var theme: Theme = request.preset.map(Theme.init) ?? old
    theme.logoUrl = request.logoUrl.map(\.value) ?? old.logoUrl
    theme.iconUrl = request.iconUrl.map(\.value) ?? old.iconUrl
    theme.css = request.css.map(\.value) ?? old.css
    theme.accentColor = request.accentColor ?? theme.accentColor
    theme.lightBackground = request.lightBackground ?? theme.lightBackground
    theme.darkBackground = request.darkBackground ?? theme.darkBackground
    theme.scheme = request.scheme ?? theme.scheme
    theme.headingFont = request.headingFont ?? theme.headingFont
    theme.bodyFont = request.bodyFont ?? theme.bodyFont
    theme.pictureShape = request.pictureShape ?? theme.pictureShape
    theme.cornerRadius = request.cornerRadius ?? theme.cornerRadius
    theme.isCentered = request.isCentered ?? theme.isCentered
    try settings.set("draft", json: theme)
    if try settings["previewKey"] == nil { try settings.set("previewKey", to: transaction.random.bytes(16).hex) }
    return try get(GetTheme(), in: transaction)
  }

  func publish(_ request: PublishTheme, in transaction: any Transaction) throws -> Themes {
    let settings: SettingsTable = try SettingsTable(locking: transaction)
    if let draft = try Self.draft(in: settings) {
      try settings.set("theme", json: draft)
      try settings.set("logo", to: draft.logoUrl)
      try settings.set("accent", to: draft.accentColor)
    }
    return try discard(DiscardTheme(), in: transaction)
  }

  func discard(_ request: DiscardTheme, in transaction: any Transaction) throws -> Themes {
    try SettingsTable(locking: transaction).set("draft", to: nil)
    return try get(GetTheme(), in: transaction)
  }
}

extension Theme {
  fileprivate init(_ preset: Preset) {
    self.init()
    self.preset = preset
    switch preset {
    case .atelier:
      (accentColor, lightBackground, darkBackground, scheme) = ("#1c1917", "#ffffff", "#171412", .light)
      (headingFont, bodyFont, pictureShape, cornerRadius, isCentered) = (.serif, .humanist, .portrait, 0, true)
    case .studio:
      (accentColor, lightBackground, darkBackground, scheme) = ("#d4f53c", "#f1f2f6", "#0e1018", .dark)
      (headingFont, bodyFont, pictureShape, cornerRadius) = (.poster, .sans, .square, 24)
    default: break
    }
  }

  fileprivate var withPalettes: Theme {
    var theme: Theme = self
    theme.light = Palette(page: Color(lightBackground), accent: Color(accentColor), isDark: false)
    theme.dark = Palette(page: Color(darkBackground), accent: Color(accentColor), isDark: true)
    return theme
  }
}
