import InventoryInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// Turns the admin's forms about orders into messages.
struct AdminOrderPages {
  func show(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let order = try await visit.send(GetOrder(orderId: screen.orderId))
    let link: String = visit.publicURL + OrderScreen(orderId: order.id).url
    var actions = OrderForms(order: order, forms: visit.forms, link: link, may: visit.may)
    if order.hasUnitsToSend, visit.may(ListLocations.self) {
      actions.locations = try await visit.send(ListLocations()).items
      actions.reservations = try await visit.send(ListReservations(orders: [order.id]))
    }
    var view = AdminOrderView(order: order, actions: actions)
    view.aside = await visit.cards(in: AdminOrderScreen.aside, about: order)
    if !order.fulfillments.isEmpty { view.returnOptions = try await visit.send(GetReturnOptions(orderId: order.id)) }
    return .page(title: order.name, view.html)
  }

  func recordPayment(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let order = try await visit.send(GetOrder(orderId: screen.orderId))
    try await visit.submit(RecordOrderPayment.self, fixed: order.id.field, currency: order.currency)
    return visit.done(say("The payment is recorded."), show: screen)
  }

  func waive(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let order = try await visit.send(GetOrder(orderId: screen.orderId))
    try await visit.submit(WaiveOrderBalance.self, fixed: order.id.field, currency: order.currency)
    return visit.done(say("The balance is waived."), show: screen)
  }

  /// For a form that needs nothing but its message.
  func action(_ type: (some Request).Type, done notice: @escaping @Sendable () -> String)
    -> ScreenRouter.Handler<AdminOrderScreen>
  {
    { screen, visit in
      try await visit.submit(type, fixed: screen.orderId.field)
      return visit.done(notice(), show: screen)
    }
  }

  func fulfill(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let rows = QuantityRows(visit.posted)
    guard !rows.isEmpty else { throw Problem(.invalid, say("Enter how many of at least one item you have sent.")) }
    try await rows.submit(FulfillOrder.self, fixed: screen.orderId.field, visit)
    let isPickup: Bool = try await visit.send(GetOrder(orderId: screen.orderId)).pickup != nil
    return visit.done(isPickup ? say("The pickup is recorded.") : say("The shipment is recorded."), show: screen)
  }

  func retrack(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    var request: UpdateFulfillment = try visit.posted.message(UpdateFulfillment.self, fixed: screen.orderId.field)
    request.tracking = request.tracking ?? .clear
    try await visit.send(request)
    return visit.done(say("The tracking is saved."), show: screen)
  }

  func startReturn(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let item: Return = try await QuantityRows(visit.posted).requestReturn(of: screen.orderId, visit)
    return .show(AdminReturnScreen(returnId: item.id))
  }

  func refundLines(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let rows = QuantityRows(visit.posted)
    guard !rows.isEmpty || visit.posted["shipping"] == "true" else {
      throw Problem(.invalid, say("Choose what to refund."))
    }
    return try await refund(screen, visit) {
      try await rows.submit(RefundOrder.self, fixed: visit.previewing($0.id.field), visit)
    }
  }

  func refundAmount(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    try await refund(screen, visit) {
      try await visit.submit(RefundOrder.self, fixed: visit.previewing($0.id.field), currency: $0.currency)
    }
  }

  func cancel(_ screen: AdminOrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let before: Order = try await visit.send(GetOrder(orderId: screen.orderId))
    let order: Order = try await visit.submit(CancelOrder.self, fixed: visit.previewing(screen.orderId.field))
    guard !visit.isConfirmed else { return visit.done(say("The order is cancelled."), show: screen) }
    return visit.confirmation(
      say("Cancel order #\(order.number)"), button: say("Yes, cancel order #\(order.number)"),
      fixing: before.versionField
    ) {
      Element.text(say("Whatever was paid is refunded, and unsent items go back on sale. This cannot be undone."))
      order.review(of: Array(order.refunds.dropFirst(before.refunds.count)))
    }
  }

  private func refund(_ screen: AdminOrderScreen, _ visit: Visit, send: (Order) async throws -> Order) async throws
    -> ScreenReply
  {
    let before: Order = try await visit.send(GetOrder(orderId: screen.orderId))
    let order: Order = try await send(before)
    guard !visit.isConfirmed else { return visit.done(say("The refund is recorded."), show: screen) }
    let added: [Order.Refund] = Array(order.refunds.dropFirst(before.refunds.count))
    return visit.confirmation(
      say("Refund order #\(order.number)"), button: say("Refund \(order.currency.format(added.total(of: \.amount)))"),
      fixing: before.versionField
    ) {
      order.review(of: added)
    }
  }
}

extension Order {
  /// What holds a confirmed form to the order that was shown.
  var versionField: [String: String] { version.map { ["version": String($0)] } ?? [:] }
}
