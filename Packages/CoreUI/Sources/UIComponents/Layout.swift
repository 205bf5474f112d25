import Models
import UIMarkup

/// How the shop presents itself on every page.
public struct Branding: Sendable {
  public var name: String
  public var logoURL: String?
  /// Such as `#1f6f5c`.
  public var accent: String?
  public var footer: [Link]

  public init(name: String, logoURL: String? = nil, accent: String? = nil, footer: [Link] = []) {
    self.name = name
    self.logoURL = logoURL
    self.accent = accent
    self.footer = footer
  }
}

/// One entry of a menu.
public struct Link: Sendable {
  public var title: String
  public var url: String
  /// A count to show beside it.
  public var badge: Int?

  public init(title: String, url: String, badge: Int? = nil) {
    self.title = title
    self.url = url
    self.badge = badge
  }
}

/// The document around a page's content.
public struct Layout: Sendable {
  public var branding: Branding
  public var menu: [Link]
  /// The admin has its menu at the side.
  public var isAdmin: Bool
  /// The page's own path, to mark it in the menu.
  public var path: String

  public init(branding: Branding, menu: [Link], isAdmin: Bool, path: String) {
    self.branding = branding
    self.menu = menu
    self.isAdmin = isAdmin
    self.path = path
  }

  /// The whole document. `head` is for such as a refresh.
  public func document(title: String, head: HTML = "", _ content: HTML) -> HTML {
    """
    <!doctype html><html lang="\(RenderContext.current.language.code)"><head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <title>\(title) · \(branding.name)</title>
      <link rel="stylesheet" href="\(Stylesheet.url(accent: branding.accent))">
      <link rel="icon" href="\(branding.logoURL.map { "\(url: $0)" as HTML } ?? "data:,")">\(head)
    </head><body class="\(isAdmin ? "admin" : "store")">
      <a class="skip" href="#main">\(say("Skip to content"))</a>
      \(header)
      <main id="main" class="stack">\(content)</main>
      \(if: !isAdmin, footer)
    </body></html>
    """
  }

  private var header: HTML {
    let current = menu.map(\.url).filter { path == $0 || path.hasPrefix($0 + "/") }.max { $0.count < $1.count }
    let logo: HTML? = branding.logoURL.map { #"<img src="\#(url: $0)" alt="" height="32">"# }
    return """
      <header class="top"><div class="bar">
        <a class="brand" href="/">\(logo)\(branding.name)</a>
        <nav aria-label="\(say("Main"))">\(each: menu, { $0.html(isCurrent: $0.url == current) })</nav>
      </div></header>
      """
  }

  private var footer: HTML {
    """
    <footer class="footer"><div class="bar">
      <span>\(branding.name)</span>
      <nav aria-label="\(say("About the shop"))">\(each: branding.footer, { $0.html(isCurrent: false) })</nav>
    </div></footer>
    """
  }
}

extension Link {
  fileprivate func html(isCurrent: Bool) -> HTML {
    let count: HTML? = badge.map { #" <span class="count">\#($0)</span>"# }
    return #"<a href="\#(url: url)"\#(if: isCurrent, #" aria-current="page""#)>\#(title)\#(count)</a>"#
  }
}
