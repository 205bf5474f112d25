import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import PricingInterface
import UIComponents
import UIMarkup
import UIScreens

/// Turns the cart's forms into its messages.
struct CartPage {
  func show(_ screen: CartScreen, _ visit: Visit) async throws -> ScreenReply {
    var cart: Cart? = try await cart(of: visit)
    if let lines = cart?.lines { cart?.lines = try await visit.send(GetVariantTitles(of: lines)).applied(to: lines) }
    let aside: [HTML] = if let cart { await visit.cards(in: CartScreen.aside, about: cart) } else { [] }
    let estimate: EstimateView? = if let cart, !cart.lines.isEmpty { try await estimate(of: cart, visit) } else { nil }
    return .page(title: say("Cart"), CartView(forms: visit.forms, estimate: estimate).html(cart, aside: aside))
  }

  func setPlace(_ screen: CartScreen, _ visit: Visit) async throws -> ScreenReply {
    let typed: CheckAddress = try visit.posted.message(CheckAddress.self)
    // A country alone is enough for an estimate.
    visit.locality =
      typed.postcode == nil ? Locality(country: typed.country, region: typed.region) : try await visit.send(typed)
    return .show(screen)
  }

  private func estimate(of cart: Cart, _ visit: Visit) async throws -> EstimateView? {
    let market: MarketSummary? = try await visit.recall(GetShop()).markets.first { $0.id == cart.market }
    guard cart.requiresShipping != false || market?.taxesByPlace == true else { return nil }
    var view: EstimateView = EstimateView(forms: visit.forms, countries: market?.countries)
    if let country = visit.country(in: "country", usual: nil, among: market?.countries) {
      view.format = try await visit.send(GetAddressFormat(country: country))
    }
    guard let place = visit.locality, market?.countries?.contains(place.country) ?? true else { return view }
    view.place = place
    do {
      view.estimate = try await visit.send(
        EstimateCart(cartId: cart.id, country: place.country, region: place.region, postcode: place.postcode))
    } catch let problem as Problem where problem.code == .undeliverable {
      view.refusal = problem.errors?.first
    }
    return view
  }

  func menuLink(_ visit: Visit) async -> Link? {
    let units = (try? await cart(of: visit))?.lines.map(\.quantity).reduce(0, +) ?? 0
    return Link(title: say("Cart"), url: CartScreen().url, badge: units > 0 ? units : nil, icon: .cart)
  }

  func setQuantity(_ screen: CartScreen, _ visit: Visit) async throws -> ScreenReply {
    try await submit(SetCartQuantity.self, visit)
  }
  func removeCode(_ screen: CartScreen, _ visit: Visit) async throws -> ScreenReply {
    try await submit(RemoveCode.self, visit)
  }

  func applyCode(_ screen: CartScreen, _ visit: Visit) async throws -> ScreenReply {
    do {
      return try await submit(ApplyCode.self, visit)
    } catch let problem as Problem { throw problem.besideCode }
  }

  /// Each form names its cart, so a page left open in another tab changes the cart that it showed.
  private func submit(_ type: (some Request).Type, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(type)
    return .show(CartScreen())
  }

  /// A customer's cart follows them; a guest's is in a cookie.
  private func cart(of visit: Visit) async throws -> Cart? {
    if visit.caller.customerID != nil, let saved = try await visit.recallIfFound(GetSavedCart()) {
      visit[.cart] = saved.id.rawValue
      // On a new device, the shelves would otherwise be in another currency than the cart.
      visit[.market] = saved.market == .default ? nil : saved.market.rawValue
      return saved
    }
    guard let id = visit[.cart] else { return nil }
    return try await visit.recallIfFound(GetCart(cartId: CartID(rawValue: id)))
  }
}
