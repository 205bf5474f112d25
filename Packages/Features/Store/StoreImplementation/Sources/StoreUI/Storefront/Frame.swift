import CatalogInterface
import CheckoutInterface
import Models
import StoreInterface
import UIComponents
import UIScreens

/// What surrounds every page.
struct Frame {
  let catalogs: [Language]
  let admin: AdminLanguage

  func context(_ visit: Visit) async throws -> RenderContext {
    let front: Storefront = try await visit.front()
    guard !visit.isInAdmin else {
      var context: RenderContext = RenderContext(
        language: admin.language(for: visit, usual: front.store.languages.first), zone: front.store.timeZone)
      context.languages = front.store.languages
      return context
    }
    return front.store.renderContext(in: front.language, catalogs: catalogs, wording: front.wording)
  }

  func branding(_ visit: Visit) async throws -> Branding {
    let front: Storefront = try await visit.front()
    let store: Store = front.store
    var frame: StoreFrame = StoreFrame()
    frame.stylesheetURL = ThemeStylesheetScreen(version: front.themeVersion).plainURL
    (frame.iconURL, frame.about, frame.isBare) = (store.theme.iconUrl, store.description.map(translate), front.isLocked)
    (frame.address, frame.email, frame.phone) = (store.address, store.email, store.phone)
    var branding: Branding = Branding(name: store.name, logoURL: store.logoUrl, accent: store.accentColor)
    if !visit.isInAdmin, !front.isLocked {
      frame.searchURL = SearchScreen().url
      frame.announcement = store.announcement.map { Self.link($0, to: store.announcementUrl ?? "") }
      frame.preview = front.isPreview ? Link(title: say("Leave the preview"), url: PreviewScreen().url) : nil
      (frame.mainMenu, frame.footerMenu) = (Self.links(of: store.mainMenu), Self.links(of: store.footerMenu))
      branding.footer = try await smallPrint(of: store, visit)
    }
    for (index, code) in store.languages.enumerated() where store.languages.count > 1 && !visit.isInAdmin {
      let url: String = (index == 0 ? "" : "/" + code) + visit.plainTarget
      frame.languages.append((code, Link(title: Language.name(of: code, in: code), url: url)))
    }
    branding.frame = frame
    return branding
  }

  /// It is cached for good, so a page that is older than the theme is sent on to the new one.
  func stylesheet(_ screen: ThemeStylesheetScreen, _ visit: Visit) async throws -> ScreenReply {
    let front: Storefront = try await visit.front()
    guard screen.version == front.themeVersion else { return .show(ThemeStylesheetScreen(version: front.themeVersion)) }
    return .file(Array(front.store.theme.stylesheet.utf8), type: "text/css; charset=utf-8")
  }

  func forwarding(_ visit: Visit) async throws -> String? {
    // The first language has no prefix, but may have had one.
    if let code = RenderContext.current.languages.first,
      visit.target.hasPrefix("/\(code)/") || visit.target == "/\(code)"
    {
      return visit.target == "/\(code)" ? "/" : String(visit.target.dropFirst(code.count + 1))
    }
    // One for this language alone comes before one for all.
    var found: Redirect? = try await visit.find(GetRedirect(from: visit.target))
    if found == nil, visit.plainTarget != visit.target {
      found = try await visit.find(GetRedirect(from: visit.plainTarget))
    }
    guard let redirect = found else { return nil }
    let query: Substring = redirect.to.contains("?") ? "" : visit.target.drop { $0 != "?" }
    return RenderContext.current.address(of: redirect.to) + query
  }

  private func smallPrint(of store: Store, _ visit: Visit) async throws -> [Link] {
    var links: [Link] = RenderContext.current.notices.pages.map { Link(title: $0.title, url: $0.path) }
    if store.consumerRules.contains(.withdrawal) {
      links.append(Link(title: say("Withdraw from contract here"), url: WithdrawalScreen().url))
    }
    let shop: Shop = try await visit.recall(GetShop())
    let market: MarketSummary? =
      shop.markets.first { $0.id.rawValue == visit[.market] } ?? shop.markets.first { $0.id == .default }
    if shop.offeredMarkets.count > 1 || (market?.sellsNothing == true && market?.id != .default), let market {
      links.append(Link(title: say("Region and currency: \(market.currency)"), url: MarketScreen().url))
    }
    return links
  }

  private static func links(of menu: [MenuItem]) -> [Link] {
    menu.reduce(into: []) { links, item in
      let link: Link = link(item.title, to: item.url)
      if item.isNested == true, !links.isEmpty {
        links[links.count - 1].children.append(link)
      } else {
        links.append(link)
      }
    }
  }

  private static func link(_ title: String, to url: String) -> Link {
    Link(title: translate(title), url: RenderContext.current.address(of: url))
  }
}

extension Visit {
  /// The shop, in the language that the path starts with.
  func front() async throws -> Storefront {
    let code: String = String(target.dropFirst().prefix { $0 != "/" && $0 != "?" })
    guard TextFormat.language.accepts(code) else { return try await recall(GetStorefront()) }
    let front: Storefront = try await recall(GetStorefront(language: code))
    return front.language == code ? front : try await recall(GetStorefront())
  }
}

extension Shop {
  /// A visitor starts in the default one, so it is always among them.
  var offeredMarkets: [MarketSummary] { markets.filter { $0.sellsNothing != true || $0.id == .default } }
}
