import Models
import OrdersInterface
import UIComponents
import UIScreens

/// Turns the admin's forms about orders into messages.
struct AdminOrderPages {
  func list(_ screen: AdminOrdersScreen, _ visit: Visit) async throws -> ScreenReply {
    var request = ListOrders(
      status: screen.status, paymentStatus: screen.paymentStatus, fulfillmentStatus: screen.fulfillmentStatus,
      customerId: screen.customerId, cursor: screen.cursor)
    if let query = screen.query?.trimmed {
      request.number = Int(query.trimmingPrefix("#")).flatMap { (1...Limits.amount).contains($0) ? $0 : nil }
      if request.number == nil { request.email = query }
    }
    return .page(title: say("Orders"), OrderListView(screen: screen, page: try await visit.send(request)).html)
  }

  func show(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let order = try await visit.send(GetOrder(orderId: screen.orderId))
    let actions = visit.may(FulfillOrder.self) ? OrderForms(order: order, forms: visit.forms) : nil
    let aside = await visit.cards(in: AdminOrderScreen.aside, about: order)
    return .page(title: order.name, AdminOrderView(order: order, actions: actions, aside: aside).html)
  }

  func markPaid(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(MarkOrderPaid(orderId: screen.orderId))
    return visit.done(say("The order is marked as paid."), show: screen)
  }

  func fulfill(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let rows = QuantityRows(visit.posted)
    guard !rows.isEmpty else { throw Problem(.invalid, say("Enter how many of at least one item you have sent.")) }
    try await rows.submit(FulfillOrder.self, for: screen.orderId, visit)
    return visit.done(say("The shipment is recorded."), show: screen)
  }

  func refundLines(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let rows = QuantityRows(visit.posted)
    guard !rows.isEmpty || visit.posted["shipping"] == "true" else {
      throw Problem(.invalid, say("Choose what to refund."))
    }
    try await rows.submit(RefundOrder.self, for: screen.orderId, visit)
    return visit.done(say("The refund is recorded."), show: screen)
  }

  func refundAmount(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let order = try await visit.send(GetOrder(orderId: screen.orderId))
    try await visit.submit(RefundOrder.self, fixed: ["orderId": .string(order.id.rawValue)], currency: order.currency)
    return visit.done(say("The refund is recorded."), show: screen)
  }

  func cancel(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(CancelOrder(orderId: screen.orderId))
    return visit.done(say("The order is cancelled."), show: screen)
  }
}
