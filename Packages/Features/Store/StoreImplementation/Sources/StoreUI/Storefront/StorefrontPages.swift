import CartInterface
import CatalogInterface
import CheckoutInterface
import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// The front page's sections, the merchant's pages, and the choice of market.
struct StorefrontPages {
  private static let policies: [String: String] = [
    "terms-of-service": "terms", "privacy-policy": "privacy", "refund-policy": "returns",
  ]

  func home(_: Void, _ visit: Visit) async throws -> HTML? {
    let sections: [HomeSection] = try await visit.send(GetHome()).sections
    var drawn: [HTML] = []
    var hasTitle: Bool = false
    for section in sections {
      if section.kind == .banner || section.kind == .text {
        guard let html = StorefrontView.section(section, isFirst: drawn.isEmpty) else { continue }
        hasTitle = hasTitle || (drawn.isEmpty && section.kind == .banner && section.heading != nil)
        drawn.append(html)
      } else {
        drawn += await visit.cards(in: ProductsScreen.showcase, about: Showcase(section))
      }
    }
    return drawn.isEmpty
      ? nil : StorefrontView.home(drawn, unseenTitle: hasTitle ? nil : try await visit.front().store.name)
  }

  func showPage(_ screen: PolicyScreen, _ visit: Visit) async throws -> ScreenReply {
    try await show([screen.page], visit)
  }

  func showPolicy(_ screen: ShopifyPolicyScreen, _ visit: Visit) async throws -> ScreenReply {
    let handles: [String: String] = try await visit.front().store.policyPages
    return try await show(
      [screen.handle, Self.policies[screen.handle].flatMap { handles[$0] }].compactMap(\.self), visit)
  }

  /// The first of these pages that there is.
  private func show(_ handles: [String], _ visit: Visit) async throws -> ScreenReply {
    for handle in handles {
      guard let page = try await visit.find(GetPage(handle: handle, language: RenderContext.current.language.code))
      else { continue }
      let summary: String? = page.seoDescription ?? HTML.summary(of: page.body, upTo: 160).unlessBlank
      let head: PageHead = PageHead(path: PageScreen(page: handle).plainURL, title: page.seoTitle, description: summary)
      return visit.page(title: translate(page.title), head: head, StorefrontView.page(page))
    }
    throw Problem(.notFound, say("There is no such page."))
  }

  func showMarkets(_ screen: MarketScreen, _ visit: Visit) async throws -> ScreenReply {
    let markets = try await visit.recall(GetShop()).offeredMarkets
    return .page(
      title: say("Region and currency"), StorefrontView(forms: visit.forms).markets(markets, chosen: visit[.market]))
  }

  func chooseMarket(_ screen: MarketScreen, _ visit: Visit) async throws -> ScreenReply {
    let markets = try await visit.recall(GetShop()).offeredMarkets
    guard let market = markets.first(where: { $0.id.rawValue == visit.posted["market"] }) else {
      throw Problem(.invalid, say("Please choose one of the regions."))
    }
    if let cart = visit[.cart] {
      _ = try await visit.find(UpdateCart(cartId: CartID(rawValue: cart), market: .set(market.id)))
    }
    visit[.market] = market.id == .default ? nil : market.id.rawValue
    return visit.done(say("Prices are now in \(market.currency)."), show: ProductsScreen())
  }
}

extension Showcase {
  fileprivate init(_ section: HomeSection) {
    self.init(heading: section.heading.map(translate))
    switch section.kind {
    case .collection: (collection, count) = (section.collection, section.count ?? count)
    case .products: products = section.products ?? []
    default: collections = section.collections ?? []
    }
  }
}
