import CartInterface
import CheckoutInterface
import Models
import OrdersInterface

/// An agent's cart or checkout: one of the shop's carts, and what the agent has said about the buyer.
///
/// The shop's own checkout begins only when the buyer takes over. So an agent holds no stock, and no reply to it can
/// depend on what an e-mail address has bought before.
struct Session: Codable, Sendable {
  static let lifeSeconds: Int = 6 * 3600

  let id: String
  let cartID: CartID
  let isCheckout: Bool
  let agent: AgentProfile
  /// Cancelling brings it forward.
  var expiresAt: Timestamp
  var wishes: Wishes = Wishes()
  /// What the shop has refused of the last request.
  var refusals: [UCPMessage] = []
  /// The cart as the agent left it. It is shown once the buyer's doings are no longer the agent's business.
  var lastCart: Cart
  /// The shop's, once the buyer has opened the link. For a cart, the agent's checkout that was made from it.
  var nextID: String?
  var orderID: OrderID?
  /// The order's lines as it was placed, since an edit takes lines off it.
  var placedLines: [Order.Line]?

  func isOver(at now: Timestamp) -> Bool { orderID == nil && expiresAt <= now }

  /// `nil` while there is no usable e-mail address.
  func checkoutRequest(shippingMethod: String?) -> StartCheckout? {
    wishes.email.map {
      StartCheckout(
        cartId: cartID, email: $0, shippingAddress: wishes.address,
        shippingMethod: wishes.address == nil ? nil : shippingMethod,
        taxPlace: wishes.address == nil ? wishes.place : nil)
    }
  }

  /// `nil` while no place is known.
  var estimateRequest: EstimateCart? {
    guard let place = wishes.place else { return nil }
    var request: EstimateCart = EstimateCart(
      cartId: cartID, country: place.country, region: place.region, postcode: place.postcode)
    request.shippingMethod = wishes.option
    return request
  }
}
