import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import UIComponents
import UIScreens

/// The pages that shoppers browse, and the way from them into the cart.
struct StorePages {
  private static let pageSize: Int = 24
  private static let chipCount: Int = 12

  func list(_ screen: ProductsScreen, _ visit: Visit) async throws -> ScreenReply {
    let market = try await market(of: visit)
    var bounds = [screen.minPrice, screen.maxPrice].map { $0.flatMap(market.currency.amount(fromPlainText:)) }
    // "From 50 up to 10" can mean only one thing.
    if let from = bounds[0], let upTo = bounds[1], from > upTo { bounds.reverse() }
    let products = try await visit.send(
      ListProducts(
        query: screen.query, tag: screen.tag, market: market.id, minPrice: bounds[0], maxPrice: bounds[1],
        inStock: screen.inStock,
        sort: screen.sort, cursor: screen.cursor, limit: Self.pageSize))
    let tags = try await visit.send(ListTags(market: market.id, limit: Self.chipCount)).items.map(\.tag)
    let view = ProductListView(screen: screen, currency: market.currency)
    return .page(title: view.title, view.html(products, tags: tags))
  }

  func product(_ screen: ProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let product = try await visit.send(GetProduct(handle: screen.handle, market: market(of: visit).id))
    let picked = visit.posted["variant"].map(VariantID.init(rawValue:)) ?? screen.variant
    let below = await visit.cards(in: ProductScreen.below, about: product)
    return .page(
      title: product.title, ProductView(product: product, forms: visit.forms).html(picked: picked, below: below))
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
    return try await visit.send(CreateCart(market: market(of: visit).id))
  }

  /// The one that the visitor chose, while it lasts.
  private func market(of visit: Visit) async throws -> MarketSummary {
    let markets = try await visit.recall(GetShop()).markets
    let chosen = markets.first { $0.id.rawValue == visit[.market] }
    guard let market = chosen ?? markets.first(where: { $0.id == .default }) else {
      throw Problem(.unavailable, say("The shop has no market to sell in."))
    }
    return market
  }
}
