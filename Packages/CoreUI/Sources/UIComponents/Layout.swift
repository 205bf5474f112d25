import Models
import UIMarkup

/// How the shop presents itself on every page.
public struct Branding: Sendable {
  public var name: String
  public var logoURL: String?
  /// Such as `#1f6f5c`.
  public var accent: String?
  public var footer: [Link]
  /// Without it, the storefront has only the name, the menu and the footer's links.
  public var frame: StoreFrame?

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
  /// With one, it stands at the end of the storefront's header, and its title is only read out.
  public var icon: Icon?
  /// What its submenu has.
  public var children: [Link] = []

  public init(title: String, url: String, badge: Int? = nil, icon: Icon? = nil) {
    self.icon = icon
    self.title = title
    self.url = url
    self.badge = badge
  }
}

/// What search engines and social networks are told of a page. One without it asks not to be indexed.
public struct PageHead: Sendable {
  /// Its one true address, in the shop's first language.
  public var path: String
  /// In place of the page's title and the shop's name.
  public var title: String?
  public var description: String?
  public var imageURL: String?
  /// A product, in JSON-LD.
  public var data: JSON?

  public init(
    path: String, title: String? = nil, description: String? = nil, imageURL: String? = nil, data: JSON? = nil
  ) {
    self.path = path
    self.title = title
    self.description = description
    self.imageURL = imageURL
    self.data = data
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
  package var pageHead: PageHead?
  /// Where shoppers reach the site.
  package var publicURL: String = ""
  /// Where the admin's search box leads.
  package var searchURL: String?

  public init(branding: Branding, menu: [Link], isAdmin: Bool, path: String) {
    self.branding = branding
    self.menu = menu
    self.isAdmin = isAdmin
    self.path = path
  }

  /// The whole document. `head` is for such as a refresh.
  public func document(title: String, head: HTML = "", _ content: HTML) -> HTML {
    let frame: StoreFrame = (isAdmin ? nil : branding.frame) ?? StoreFrame()
    let icon: String? = (branding.frame?.iconURL ?? branding.logoURL).map {
      PictureWidths.address(of: $0, atLeast: 180)
    }
    let fullTitle: String = pageHead?.title ?? (title == branding.name ? title : "\(title) · \(branding.name)")
    let around: StoreFrameView = StoreFrameView(branding: branding, frame: frame, menu: menu, path: path)
    return """
      <!doctype html><html lang="\(RenderContext.current.language.code)"><head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(fullTitle)</title>
      <link rel="stylesheet" href="\(Stylesheet.url(accent: branding.frame == nil ? branding.accent : nil))">\
      \(with: frame.stylesheetURL, { #"<link rel="stylesheet" href="\#($0)">"# })
      <script src="\(Script.url)" defer></script>
      <link rel="icon" href="\(icon.map { "\(url: $0)" as HTML } ?? "data:,")">
      \(metadata(title: pageHead?.title ?? title))\(head)
      </head><body class="\(isAdmin ? "admin" : "store")">
      <a class="skip" href="#main">\(say("Skip to content"))</a>
      \(isAdmin ? adminHeader : around.header)
      <main id="main" class="stack">\(content)</main>
      \(if: !isAdmin, around.footer)
      </body></html>
      """
  }

  @HTMLBuilder private func metadata(title: String) -> HTML {
    if let page = pageHead {
      let summary: String? = page.description ?? branding.frame?.about
      let context: RenderContext = .current
      let address: String = publicURL + context.address(of: page.path)
      let image: String? = (page.imageURL ?? branding.logoURL).map { $0.hasPrefix("/") ? publicURL + $0 : $0 }
      let previews: KeyValuePairs<String, String?> = [
        "site_name": branding.name, "type": page.data == nil ? "website" : "product", "url": address,
        "title": title, "description": summary, "image": image,
      ]
      #"<link rel="canonical" href="\#(address)">"#
      for (index, code) in context.languages.enumerated() where context.languages.count > 1 {
        let other: String = publicURL + (index == 0 ? "" : "/" + code) + page.path
        for name in index == 0 ? [code, "x-default"] : [code] {
          #"<link rel="alternate" hreflang="\#(name)" href="\#(other)">"#
        }
      }
      if let text = summary { #"<meta name="description" content="\#(text)">"# }
      for (name, text) in previews where text != nil { #"<meta property="og:\#(name)" content="\#(text)">"# }
      #"<meta name="twitter:card" content="\#(page.imageURL == nil ? "summary" : "summary_large_image")">"#
      if let data = page.data { #"<script type="application/ld+json">\#(data: data)</script>"# }
    } else {
      #"<meta name="robots" content="noindex">"#
    }
  }

  private var adminHeader: HTML {
    let current = menu.map(\.url).filter { path == $0 || path.hasPrefix($0 + "/") }.max { $0.count < $1.count }
    let search: HTML? = searchURL.map {
      let label: String = say("Find anything")
      let box: HTML =
        #"<input type="search" name="query" maxlength="100" aria-label="\#(label)" placeholder="\#(label)">"#
      return #"<form action="\#($0)" role="search" aria-label="\#(label)">\#(box)</form>"#
    }
    return """
      <header class="top"><div class="bar">
      <a class="brand" href="/">\(branding.name)</a>\(search)
      <nav aria-label="\(say("Main"))">\(each: menu, { $0.html(isCurrent: $0.url == current) })</nav>
      </div></header>
      """
  }
}

extension Link {
  func html(isCurrent: Bool) -> HTML {
    let label: HTML = icon.map { #"\#($0.html)<span class="unseen">\#(title)</span>"# } ?? "\(title)"
    let count: HTML? = badge.map { #" <span class="count">\#($0)</span>"# }
    return #"<a href="\#(url: url)"\#(if: isCurrent, #" aria-current="page""#)>\#(label)\#(count)</a>"#
  }
}
