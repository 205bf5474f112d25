import AgentsInterface
import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// Makes what an agent has prepared this browser's cart, and goes to the step at which the buyer is needed.
struct TakeOverPage {
  /// The cart that this browser had, which the buyer can go back to.
  private static let earlier: ModuleCookie = ModuleCookie("earlier_cart", seconds: 30 * 86_400)

  func offerEarlierCart(_ visit: Visit) async throws -> HTML? {
    guard let id = visit[own: Self.earlier], id != visit[.cart], visit.caller.customerID == nil,
      try await visit.find(GetCart(cartId: CartID(rawValue: id)))?.lines.isEmpty == false
    else { return nil }
    return visit.forms.button("earlierCart", say("Back to your earlier cart"))
  }

  func restoreEarlierCart(_ screen: some Screen, _ visit: Visit) async throws -> ScreenReply {
    if let id = visit[own: Self.earlier] { (visit[.cart], visit[own: Self.earlier]) = (id, nil) }
    return .show(CartScreen())
  }
  func show(_ screen: TakeOverScreen, _ visit: Visit) async throws -> ScreenReply {
    guard let next = try await visit.find(TakeOverFromAgent(sessionId: screen.sessionId)) else {
      let title: String = say("This link no longer works")
      return .page(title: title, Element.empty(title, say("Ask your assistant for a new one."), isPage: true))
    }
    if let order = next.orderId { return .show(OrderScreen(orderId: order)) }
    guard let cart = try await visit.find(GetCart(cartId: next.cartId)) else { return .show(CartScreen()) }
    if let own = visit[.cart], own != cart.id.rawValue,
      try await visit.find(GetCart(cartId: CartID(rawValue: own)))?.lines.isEmpty == false
    {
      visit[own: Self.earlier] = own
    }
    (visit[.cart], visit[.checkout]) = (cart.id.rawValue, next.checkoutId?.rawValue)
    visit[.market] = cart.market == .default ? nil : cart.market.rawValue
    // A customer's cart page shows their saved cart, and not this one.
    guard next.isCheckout || visit.caller.customerID != nil else { return .show(CartScreen()) }
    guard let id = next.checkoutId, case let checkout = try await visit.send(GetCheckout(checkoutId: id)),
      checkout.shippingAddress != nil || !checkout.requiresShipping && checkout.missingForTax == nil
    else { return .show(CheckoutDetailsScreen()) }
    return .show(CheckoutPaymentScreen(checkoutId: id))
  }
}
