import CartInterface
import CoreServicesInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// Turns the cart's forms into its messages.
struct CartPage {
  func show(_ screen: CartScreen, _ visit: Visit) async throws -> ScreenReply {
    let cart = try await cart(of: visit)
    let aside: [HTML] = if let cart { await visit.cards(in: CartScreen.aside, about: cart) } else { [] }
    return .page(title: say("Cart"), CartView(forms: visit.forms).html(cart, aside: aside))
  }

  func menuLink(_ visit: Visit) async -> Link? {
    let units = (try? await cart(of: visit))?.lines.map(\.quantity).reduce(0, +) ?? 0
    return Link(title: say("Cart"), url: CartScreen().url, badge: units > 0 ? units : nil)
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
    } catch let problem as Problem where problem.code == .codeRejected || problem.code == .codeExhausted {
      throw Problem(problem.code, field: "code", say("not applied. \(retell(problem.detail ?? ""))"))
    }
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
