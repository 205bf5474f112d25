import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import UIComponents
import UIScreens

/// A product's page, and the way from it into the cart.
struct StorePages {
  func product(_ screen: ProductScreen, _ visit: Visit) async throws -> ScreenReply {
    // A feed's link names its market. A cart that is under way keeps its own.
    if let market = screen.market, visit[.cart] == nil { visit[.market] = market == .default ? nil : market.rawValue }
    let (market, language): (MarketID, String) = (try await visit.market().id, RenderContext.current.language.code)
    let product: Product = try await visit.send(GetProduct(handle: screen.handle, market: market, language: language))
    let related: [Product] = try await visit.send(
      ListRelatedProducts(handle: screen.handle, market: market, language: language)
    ).items
    let picked: VariantID? = visit.posted["variant"].map(VariantID.init(rawValue:)) ?? screen.variant
    var view: ProductView = ProductView(product: product, forms: visit.forms, picked: picked)
    view.pricesIncludeTax = try await visit.market().pricesIncludeTax
    return visit.page(
      title: product.title, head: product.head(at: visit.publicURL),
      view.html(below: await visit.cards(in: ProductScreen.below, about: product), related: related))
  }

  func productInCollection(_ screen: CollectionProductScreen, _ visit: Visit) -> ScreenReply {
    visit.moved(to: ProductScreen(handle: screen.handle).url)
  }

  func variant(_ screen: VariantScreen, _ visit: Visit) async throws -> ScreenReply {
    let location = try await visit.send(LocateVariant(variant: VariantReference(screen.variant)))
    return .show(ProductScreen(handle: location.handle, variant: screen.variant))
  }

  /// A new cart starts empty, so that both halves of a double click send the same addition, whichever made the cart.
  func addToCart(_ screen: ProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let cart = try await cart(of: visit)
    visit[.cart] = cart.id.rawValue
    do {
      try await visit.submit(AddCartItem.self, fixed: ["cartId": .string(cart.id.rawValue)])
    } catch let problem as Problem where problem.code == .outOfStock {
      let held = cart.lines.first { $0.variantId.rawValue == visit.posted["variant"] }
      let lack = problem.errors?.first.map { retell($0.detail) } ?? say("is more than there is")
      throw Problem(
        .outOfStock, field: "quantity", held.map { say("\(lack), and your cart already has \($0.quantity)") } ?? lack)
    }
    return .show(CartScreen())
  }

  private func cart(of visit: Visit) async throws -> Cart {
    if visit.caller.customerID != nil, let saved = try await visit.recallIfFound(GetSavedCart()) { return saved }
    if let id = visit[.cart], let cart = try await visit.recallIfFound(GetCart(cartId: CartID(rawValue: id))) {
      return cart
    }
    return try await visit.send(CreateCart(market: visit.market().id))
  }
}

extension Visit {

  /// The one that the visitor chose, while it lasts.
  func market() async throws -> MarketSummary {
    let markets = try await recall(GetShop()).markets
    let chosen = markets.first { $0.id.rawValue == self[.market] }
    guard let market = chosen ?? markets.first(where: { $0.id == .default }) else {
      throw Problem(.unavailable, say("The shop has no market to sell in."))
    }
    return market
  }
}
