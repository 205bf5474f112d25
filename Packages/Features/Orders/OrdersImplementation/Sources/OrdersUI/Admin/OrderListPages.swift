import InventoryInterface
import Models
import OrdersInterface
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// Lists orders, and acts on several at once.
struct OrderListPages {
  func list(_ screen: AdminOrdersScreen, _ visit: Visit) async throws -> ScreenReply {
    var request = ListOrders(
      status: screen.status, paymentStatus: screen.paymentStatus, fulfillmentStatus: screen.fulfillmentStatus,
      customerId: screen.customerId, cursor: screen.cursor, oldestFirst: screen.oldestFirst)
    var buyers: [Buyer] = []
    if let query = screen.query?.trimmed {
      request.number = query.asOrderNumber
      if request.number == nil, visit.may(ListBuyers.self) {
        buyers = try await visit.send(ListBuyers(query: query, limit: 10)).items
      }
      if buyers.contains(where: { $0.email == query.lowercased() }) { buyers = [] }
      if request.number == nil { request.email = buyers.count == 1 ? buyers[0].email : query }
    }
    var view = OrderListView(screen: screen, page: try await visit.send(request), forms: visit.forms)
    (view.buyers, view.mayFulfill) = (buyers.count > 1 ? buyers : [], visit.may(FulfillOrder.self))
    let older: [HTML] = await visit.cards(in: AdminOrdersScreen.older, about: screen.query?.trimmed)
    return .page(title: say("Orders"), "\(view.html)\(older)")
  }

  /// One that is unpaid, withdrawn or picked up needs a look, so it is left for its own page.
  func act(_ screen: AdminOrdersScreen, _ visit: Visit) async throws -> ScreenReply {
    let ids: [OrderID] = visit.posted.keys(under: "orders").filter { visit.posted["orders.\($0)"] == "true" }.map(
      OrderID.init(rawValue:))
    guard !ids.isEmpty else { throw Problem(.invalid, say("Tick at least one order.")) }
    guard visit.posted["act"] == "fulfil" else { return .show(PackingScreen(orders: ids)) }
    var left: [String] = []
    for order in try await visit.orders(ids) where order.hasUnitsToSend {
      if order.pickup != nil || order.isWithdrawnUnsent || [.pending, .partiallyPaid].contains(order.paymentStatus) {
        left.append("#\(order.number)")
      } else {
        try await visit.send(FulfillOrder(orderId: order.id))
      }
    }
    let rest: String = say(
      "All are sent but \(left.joined(separator: ", ")), which are unpaid, withdrawn or for pickup.")
    return visit.done(left.isEmpty ? say("The orders are marked as sent.") : rest, show: screen)
  }

  func pack(_ screen: PackingScreen, _ visit: Visit) async throws -> ScreenReply {
    let held: [ListReservations.Reservation] = try await visit.send(ListReservations(orders: screen.orders))
    let view = try await PackingView(
      store: visit.send(GetStore()), orders: visit.orders(screen.orders ?? []), reservations: held,
      locations: visit.may(ListLocations.self) ? visit.send(ListLocations()).items : [])
    return .page(title: say("Packing slips"), view.html)
  }

  func found(_ query: String, _ visit: Visit) async throws -> HTML? {
    let number: Int? = query.asOrderNumber
    let orders: [Order] = try await visit.send(
      ListOrders(number: number, email: number == nil ? query : nil, limit: 10)
    ).items
    guard !orders.isEmpty else { return nil }
    return Element.card(say("Orders"), OrderListView.table(orders))
  }
}

/// A pick list, and a slip for each order.
struct PackingScreen: Screen {
  static let path: String = "/admin/packing"

  var orders: [OrderID]?
}

extension Visit {
  /// The oldest first.
  fileprivate func orders(_ ids: [OrderID]) async throws -> [Order] {
    var orders: [Order] = []
    for id in Set(ids) { orders.append(try await send(GetOrder(orderId: id))) }
    return orders.sorted { $0.number < $1.number }
  }
}

extension String {
  fileprivate var asOrderNumber: Int? {
    Int(trimmingPrefix("#")).flatMap { (1...Limits.amount).contains($0) ? $0 : nil }
  }
}
