import CatalogInterface
import CoreServicesInterface
import Models
import OrdersInterface
import UIComponents
import UIScreens

/// Shows buyers their orders.
struct BuyerPages {
  private static let thankingSeconds: Int = 3600

  /// A guest cannot be told whether the order is a customer's or does not exist, so they are asked to sign in for both.
  func order(_ screen: OrderScreen, _ visit: Visit) async throws -> ScreenReply {
    guard var order = try await visit.find(GetOrder(orderId: screen.orderId)) else {
      guard visit.caller.customerID == nil else { throw OrdersError.notFound }
      throw Problem(.unauthorized, say("Sign in to see this order."))
    }
    order.lines = try await visit.send(GetVariantTitles(of: order.lines)).applied(to: order.lines)
    let isNew = visit.now < order.placedAt.adding(seconds: Self.thankingSeconds)
    let aside = await visit.cards(in: OrderScreen.aside, about: order)
    return .page(title: order.name, OrderView(order: order, isNew: isNew, aside: aside).html)
  }

  func history(_ screen: OrderHistoryScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: say("Your orders"),
      OrderView.history(try await visit.send(ListOwnOrders(cursor: screen.cursor, limit: 20))))
  }
}
