import AuthInterface
import Models
import MovingInterface
import UIComponents
import UIMarkup
import UIScreens

/// Shows what is known from the earlier shop, on pages of its own and beside what has happened since.
struct PastPages {
  func list(_ screen: PastOrdersScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<PastOrder> = try await visit.send(ListPastOrders(query: screen.query, cursor: screen.cursor))
    return .page(title: say("Orders from the earlier shop"), PastView.list(page, query: screen.query))
  }

  func order(_ screen: PastOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let order: PastOrder = try await visit.send(GetPastOrder(pastOrderId: screen.pastOrderId))
    return .page(title: order.name, PastView.page(order))
  }

  func found(_ query: String?, _ visit: Visit) async throws -> HTML? {
    let page: Page<PastOrder> = try await visit.send(ListPastOrders(query: query, limit: query == nil ? 1 : 10))
    guard !page.items.isEmpty else { return nil }
    let all: HTML = Element.link(say("Orders from the earlier shop"), to: PastOrdersScreen(query: query))
    guard query != nil else { return Element.hint(html: all) }
    return Element.card(say("Orders from the earlier shop")) {
      PastView.table(page.items)
      if page.nextCursor != nil { all }
    }
  }

  func customer(_ customer: Customer, _ visit: Visit) async throws -> HTML? {
    try await visit.find(GetPastCustomer(customerId: customer.id)).flatMap(PastView.card)
  }

  func own(_ visit: Visit) async throws -> HTML? {
    let orders: [PastOrder] = try await visit.send(ListOwnPastOrders(limit: Limits.pageSize)).items
    return orders.isEmpty ? nil : OwnPastView.html(orders)
  }
}
