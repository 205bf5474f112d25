import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface
import PaymentsInterface
import UIComponents
import UIMarkup
import UIScreens

/// Shows buyers their orders.
struct BuyerPages {
  private static let thankingSeconds: Int = 3600

  func order(_ screen: OrderScreen, _ visit: Visit) async throws -> ScreenReply {
    let order: Order = try await find(screen.orderId, visit)
    let isNew = visit.now < order.placedAt.adding(seconds: Self.thankingSeconds)
    let aside = await visit.cards(in: OrderScreen.aside, about: order)
    var view = OrderView(
      order: order, isNew: isNew && order.edits?.isEmpty != false && order.returns?.isEmpty != false, aside: aside,
      forms: visit.forms)
    if order.paymentWay != nil, order.paymentInstructions != nil {
      view.account = try await visit.send(GetTransfer(orderId: order.id))
    }
    if order.paymentStatus == .partiallyPaid { view.providers = try await visit.recall(GetShop()).paymentProviders }
    if !order.fulfillments.isEmpty {
      view.mayReturn = try await !visit.send(GetReturnOptions(orderId: order.id)).lines.isEmpty
    }
    return .page(title: order.name, view.html)
  }

  func pay(_ screen: OrderScreen, _ visit: Visit) async throws -> ScreenReply {
    var request: PayOrderBalance = try visit.posted.message(PayOrderBalance.self, fixed: screen.orderId.field)
    request.payment = visit.posted.paymentMethod(
      returningTo: visit.publicURL + OrderPaymentReturnScreen(orderId: screen.orderId).url)
    do {
      return try await visit.send(request).nextAction?.url.map { .leave(for: $0) } ?? .show(screen)
    } catch let problem as Problem where problem.code == .totalChanged {
      throw Problem(
        .totalChanged,
        say("The total has changed since you last saw it, so nothing was charged. Please look it over and pay again."))
    }
  }

  /// With no way to pay, the request can only ask how the payment under way stands.
  func comeBack(_ screen: OrderPaymentReturnScreen, _ visit: Visit) async throws -> ScreenReply {
    if let tender = try await find(screen.orderId, visit).tenders?.first(where: { $0.status == .underWay }) {
      _ = try? await visit.send(PayOrderBalance(orderId: screen.orderId, expectedAmount: tender.amount))
    }
    return .show(OrderScreen(orderId: screen.orderId))
  }

  func stopPayment(_ screen: OrderScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(CancelOrderPayment(orderId: screen.orderId))
    return .show(screen)
  }

  func returnForm(_ screen: ReturnRequestScreen, _ visit: Visit) async throws -> ScreenReply {
    let order: Order = try await find(screen.orderId, visit)
    let options: ReturnOptions = try await visit.send(GetReturnOptions(orderId: order.id))
    let content: HTML =
      options.lines.isEmpty
      ? Notice.info(say("Please contact the shop about this return."))
      : ReturnView.form(for: order, options, visit.forms)
    return .page(
      title: say("Return items"),
      HTML {
        [
          Element.heading(say("Return items"), beside: Element.link(order.name, to: OrderScreen(orderId: order.id))),
          Element.card(nil, content),
        ]
      })
  }

  func requestReturn(_ screen: ReturnRequestScreen, _ visit: Visit) async throws -> ScreenReply {
    try await QuantityRows(visit.posted).requestReturn(of: screen.orderId, visit)
    return visit.done(say("We have your request for a return"), show: OrderScreen(orderId: screen.orderId))
  }

  func withdrawReturn(_ screen: OrderScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(CancelReturn.self)
    return .show(screen)
  }

  /// A guest cannot be told whether the order is a customer's or does not exist, so they are asked to sign in for both.
  private func find(_ id: OrderID, _ visit: Visit) async throws -> Order {
    guard var order = try await visit.find(GetOrder(orderId: id)) else {
      guard visit.caller.customerID == nil else { throw OrdersError.notFound }
      throw Problem(.unauthorized, say("Sign in to see this order."))
    }
    order.lines = try await visit.send(GetVariantTitles(of: order.lines)).applied(to: order.lines)
    return order
  }

  func history(_ screen: OrderHistoryScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<Order> = try await visit.send(ListOwnOrders(cursor: screen.cursor, limit: 20))
    let older: [HTML] = page.nextCursor == nil ? await visit.cards(in: OrderHistoryScreen.older, about: ()) : []
    let own: HTML = page.items.isEmpty && !older.isEmpty ? Element.heading(say("Your orders")) : OrderView.history(page)
    return .page(title: say("Your orders"), "\(own)\(older)")
  }
}
