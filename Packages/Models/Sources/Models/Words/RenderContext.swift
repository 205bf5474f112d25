import Foundation

/// What every view and letter needs, and none should have to be handed.
public struct RenderContext: Sendable {
  /// That of the page or letter being drawn. Anywhere else it is plain English and UTC, as the API is.
  @TaskLocal public static var current: RenderContext = RenderContext()

  public var language: Language
  public var zone: TimeZoneID
  /// What the storefront's paths start with in this language, such as `/de`. The shop's first language has nothing.
  public var pathPrefix: String
  /// Shoppers read a month's whole name, and the admin's tables a short one.
  public var isForShopper: Bool
  /// All of the shop's, the first being the one that the merchant writes in.
  public var languages: [String] = []
  /// Only a shopper's has any.
  public var notices: ShopNotices = ShopNotices()

  public init(
    language: Language = Language("en", words: []), zone: TimeZoneID = .utc, pathPrefix: String = "",
    isForShopper: Bool = false
  ) {
    self.language = language
    self.zone = zone
    self.pathPrefix = pathPrefix
    self.isForShopper = isForShopper
  }

  /// A path of the storefront, in this language. Any other address stays as it is.
  public func address(of path: String) -> String {
    guard !pathPrefix.isEmpty, path.hasPrefix("/"), !path.hasPrefix(pathPrefix + "/") else { return path }
    let root: Substring = path.dropFirst().prefix { $0 != "/" && $0 != "?" }
    return ["admin", "pictures", "assets"].contains(root) ? path : pathPrefix + path
  }

  var locale: Locale { Locale(identifier: language.code) }
}

/// A sentence that was put into English earlier, in the language of whatever is being drawn.
public func retell(_ english: String) -> String { RenderContext.current.language.retell(english) }

/// A merchant's own text, such as a menu's entry or an option, as they have translated it.
public func translate(_ text: String) -> String { RenderContext.current.language.text(for: text) ?? text }
