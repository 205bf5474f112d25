import CartInterface
import CatalogInterface
import CheckoutInterface
import Models
import StoreInterface
import UIComponents
import UIScreens

/// What surrounds every page, and the pages that its footer leads to.
struct StorefrontPages {
  let language: Language

  func context(_ visit: Visit) async throws -> RenderContext {
    RenderContext(language: language, zone: try await visit.send(GetStore()).timeZone)
  }

  func branding(_ visit: Visit) async throws -> Branding {
    let shop = try await visit.recall(GetShop())
    var footer = shop.policies.map { Link(title: $0.title, url: PolicyScreen(page: $0.page).url) }
    let market = shop.markets.first { $0.id.rawValue == visit[.market] } ?? shop.markets.first { $0.id == .default }
    if shop.offeredMarkets.count > 1 || (market?.sellsNothing == true && market?.id != .default), let market {
      footer.append(Link(title: say("Region and currency: \(market.currency)"), url: MarketScreen().url))
    }
    return Branding(name: shop.name, logoURL: shop.logoUrl, accent: shop.accentColor, footer: footer)
  }

  func showPolicy(_ screen: PolicyScreen, _ visit: Visit) async throws -> ScreenReply {
    guard let policy = try await visit.recall(GetShop()).policies.first(where: { $0.page == screen.page }) else {
      throw Problem(.notFound, say("There is no such page."))
    }
    return .page(title: policy.title, StoreView.policy(policy.title, text: policy.text))
  }

  func showMarkets(_ screen: MarketScreen, _ visit: Visit) async throws -> ScreenReply {
    let markets = try await visit.recall(GetShop()).offeredMarkets
    return .page(
      title: say("Region and currency"), StoreView(forms: visit.forms).markets(markets, chosen: visit[.market]))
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

extension Shop {
  /// A visitor starts in the default one, so it is always among them.
  fileprivate var offeredMarkets: [MarketSummary] { markets.filter { $0.sellsNothing != true || $0.id == .default } }

  fileprivate var policies: [(page: String, title: String, text: String)] {
    [("terms", say("Terms"), terms), ("privacy", say("Privacy"), privacy), ("returns", say("Returns"), returns)]
      .compactMap { page, title, text in text.map { (page, title, $0) } }
  }
}
