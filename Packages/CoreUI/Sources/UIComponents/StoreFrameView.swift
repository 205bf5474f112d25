import Models
import UIMarkup

/// Draws the storefront's header and footer.
struct StoreFrameView {
  let branding: Branding
  let frame: StoreFrame
  /// The features' links.
  let menu: [Link]
  let path: String

  var header: HTML {
    let own: [Link] = frame.isBare ? [] : menu
    let links: [Link] = frame.mainMenu + own.filter { $0.icon == nil }
    let tools: [Link] = own.filter { $0.icon != nil }
    return Element.tag("header", "masthead") {
      if let exit = frame.preview {
        #"<p class="announcement preview">\#(say("This is a preview.")) \#(exit.html(isCurrent: false))</p>"#
      }
      if let news = frame.announcement {
        Element.tag("p", "announcement") { news.url.isEmpty ? "\(news.title)" : news.html(isCurrent: false) }
      }
      Element.box("head") {
        if !links.isEmpty { drawer(links) }
        #"<a class="brand" href="\#(RenderContext.current.address(of: "/"))">\#(name)</a>"#
        if !links.isEmpty { Element.navigation(say("Main"), style: "menu") { links.map(entry) } }
        frame.searchURL.map(search)
        Element.box("tools") { tools.map { $0.html(isCurrent: $0.url == path) } }
      }
    }
  }

  var footer: HTML {
    let loose: [Link] = frame.footerMenu.filter(\.children.isEmpty)
    return Element.tag("footer", "foot") {
      Element.box("columns") {
        column(branding.name) { frame.about.map { Element.text($0) } }
        if !loose.isEmpty { column(say("Information")) { loose.map { $0.html(isCurrent: false) } } }
        for group in frame.footerMenu where !group.children.isEmpty {
          column(group.title) { group.children.map { $0.html(isCurrent: false) } }
        }
        if frame.address ?? frame.email ?? frame.phone != nil { column(say("Contact")) { contact } }
      }
      Element.box("small-print") {
        Element.navigation(say("About the shop"), style: "inline") { branding.footer.map { $0.html(isCurrent: false) } }
        if frame.languages.count > 1 { Element.navigation(say("Language"), style: "inline") { languages } }
      }
    }
  }

  private var name: HTML {
    guard let logo = branding.logoURL else { return "\(branding.name)" }
    return #"<img src="\#(url: PictureWidths.address(of: logo, atLeast: 400))" alt="\#(branding.name)">"#
  }

  /// A phone's menu, which opens without a script.
  private func drawer(_ links: [Link]) -> HTML {
    let entries: HTML = Element.navigation(say("Menu"), style: "sheet") {
      for link in links {
        link.html(isCurrent: link.url == path)
        if !link.children.isEmpty { Element.box { link.children.map { $0.html(isCurrent: $0.url == path) } } }
      }
    }
    let summary: HTML = #"<summary>\#(Icon.menu.html)<span class="unseen">\#(say("Menu"))</span></summary>"#
    return #"<details class="drawer" data-popup>\#(summary)\#(entries)</details>"#
  }

  private func entry(_ link: Link) -> HTML {
    guard !link.children.isEmpty else { return link.html(isCurrent: link.url == path) }
    let all: [Link] = link.children.contains { $0.url == link.url } ? link.children : [link] + link.children
    let sheet: HTML = Element.box("sheet") { all.map { $0.html(isCurrent: $0.url == path) } }
    return #"<details name="menu" data-popup><summary>\#(link.title)</summary>\#(sheet)</details>"#
  }

  private func search(at url: String) -> HTML {
    """
    <form class="find" action="\(url)" role="search">\
    <input type="search" name="q" placeholder="\(say("Search"))" aria-label="\(say("Search products"))" \
    maxlength="200" required><button aria-label="\(say("Search"))">\(Icon.search.html)</button></form>
    """
  }

  @HTMLBuilder private var contact: HTML {
    if let address = frame.address { "<address>\(address)</address>" }
    if let email = frame.email {
      #"<a href="mailto:\#(email.split(separator: "@").map { String($0).percentEncoded }.joined(separator: "@"))">"#
      "\(email)</a>"
    }
    if let phone = frame.phone { #"<a href="tel:\#(phone.filter { $0.isNumber || $0 == "+" })">\#(phone)</a>"# }
  }

  private var languages: [HTML] {
    frame.languages.map { code, link in
      let mark: HTML = code == RenderContext.current.language.code ? #" aria-current="true""# : ""
      return #"<a href="\#(url: link.url)" lang="\#(code)" hreflang="\#(code)"\#(mark)>\#(link.title)</a>"#
    }
  }

  private func column(_ title: String, @HTMLBuilder _ content: () -> HTML) -> HTML {
    "<div><h2>\(title)</h2>\(content())</div>"
  }
}
