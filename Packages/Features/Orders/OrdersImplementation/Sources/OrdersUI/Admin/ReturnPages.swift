import CheckoutInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// Turns the admin's forms about returns into messages.
struct ReturnPages {
  func list(_ screen: AdminReturnsScreen, _ visit: Visit) async throws -> ScreenReply {
    let view = try await ReturnListView(
      screen: screen, page: visit.send(ListReturns(status: screen.status, cursor: screen.cursor)),
      policy: visit.send(GetReturnPolicy()),
      currencies: Set(visit.recall(GetShop()).markets.map(\.currency)).sorted(),
      forms: visit.may(UpdateReturnPolicy.self) ? visit.forms : nil)
    return .page(title: say("Returns"), view.html)
  }

  func savePolicy(_ screen: AdminReturnsScreen, _ visit: Visit) async throws -> ScreenReply {
    let reasons: [JSON] = (visit.posted["reasonLines"] ?? "").split(whereSeparator: \.isNewline).compactMap {
      String($0).trimmed.unlessBlank.map(JSON.string)
    }
    let fees: JSON = try visit.posted.fields(of: UpdateReturnPolicy.schema)["fees"] ?? .null
    try await visit.submit(UpdateReturnPolicy.self, fixed: ["reasons": .array(reasons), "fees": fees])
    return visit.done(say("The terms for returns are saved."), show: screen)
  }

  func waiting(_ visit: Visit) async throws -> HTML? {
    var items: [Return] = []
    for status in [Return.Status.requested, .received] {
      items += try await visit.send(ListReturns(status: status, limit: 8)).items
    }
    return items.isEmpty ? nil : Element.card(say("Returns that wait for you"), ReturnListView.table(items))
  }

  func show(_ screen: AdminReturnScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(ListReturns.self)
    let item: Return = try await visit.send(GetReturn(returnId: screen.returnId))
    let view = try await AdminReturnView(
      item: item, order: visit.send(GetOrder(orderId: item.orderId)), policy: visit.send(GetReturnPolicy()),
      forms: visit.may(ApproveReturn.self) || (item.status == .approved && visit.may(ReceiveReturn.self))
        ? visit.forms : nil,
      choices: item.status == .received ? visit.variantChoices() : nil)
    return .page(title: say("Return"), view.html)
  }

  func step(_ type: (some Request).Type) -> ScreenRouter.Handler<AdminReturnScreen> {
    { screen, visit in
      try await visit.submit(type, fixed: screen.field)
      return .show(screen)
    }
  }

  func receive(_ screen: AdminReturnScreen, _ visit: Visit) async throws -> ScreenReply {
    let rows = QuantityRows(visit.posted)
    guard !rows.isEmpty else { throw Problem(.invalid, say("Enter how many of at least one item have arrived.")) }
    try await rows.submit(ReceiveReturn.self, fixed: screen.field, visit)
    return .show(screen)
  }

  func settle(_ screen: AdminReturnScreen, _ visit: Visit) async throws -> ScreenReply {
    let currency: Currency = try await visit.send(GetReturn(returnId: screen.returnId)).currency
    var fixed: JSON = visit.previewing(screen.field)
    fixed["exchange"] = .array(visit.posted.variants(in: "exchange"))
    let item: Return = try await visit.submit(RefundReturn.self, fixed: fixed, currency: currency)
    guard !visit.isConfirmed, let sums = item.settlement else {
      return visit.done(say("The return is settled."), show: AdminOrderScreen(orderId: item.orderId))
    }
    let amount: String = currency.format(sums.refunded)
    let button: String =
      sums.refunded == 0
      ? say("Settle the return") : sums.storeCredit ? say("Give \(amount) of store credit") : say("Refund \(amount)")
    return visit.confirmation(say("Settle the return"), button: button, fixing: ["version": String(item.orderVersion)])
    {
      ReturnView(item: item).goods
      ReturnView(item: item).settlement
      if sums.due > 0 {
        Notice.info(say("The buyer will owe \(currency.format(sums.due)), which they can pay on their order's page."))
      }
    }
  }
}

extension AdminReturnScreen {
  fileprivate var field: JSON { ["returnId": .string(returnId.rawValue)] }
}
