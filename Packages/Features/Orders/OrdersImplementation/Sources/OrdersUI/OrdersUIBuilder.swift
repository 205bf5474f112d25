import AuthInterface
import CoreServicesInterface
import Models
import OrdersInterface
import StoreInterface
import UIComponents
import UIScreens

/// Routes the screens about orders, and puts their cards on other features' pages.
public struct OrdersUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { OrderSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (buyer, admin, cards) = (BuyerPages(), AdminOrderPages(), OrderCards())
    let (edits, returns) = (EditPages(), ReturnPages())
    try screens.show(
      OrderScreen.self, buyer.order,
      actions: ["pay": buyer.pay, "stop": buyer.stopPayment, "withdraw": buyer.withdrawReturn])
    try screens.show(OrderPaymentReturnScreen.self, buyer.comeBack)
    try screens.show(ReturnRequestScreen.self, buyer.returnForm, actions: ["return": buyer.requestReturn])
    try screens.show(WithdrawalScreen.self, WithdrawalPage().show, actions: ["withdraw": WithdrawalPage().withdraw])
    try screens.show(OrderHistoryScreen.self, buyer.history)
    let (lists, buyers, reports): (OrderListPages, BuyerCards, ReportPages) = (.init(), .init(), .init())
    try screens.show(AdminOrdersScreen.self, lists.list, actions: ["selection": lists.act])
    try screens.show(PackingScreen.self, lists.pack)
    try screens.fill(AdminSearchScreen.results, at: 10, lists.found)
    try screens.fill(AdminSearchScreen.results, at: 20, buyers.found)
    try screens.fill(AdminCustomersScreen.buyers, at: 10, buyers.list)
    try screens.show(ReportScreen.self, reports.show)
    try screens.publish(ReportFileScreen.self, reports.file)
    try screens.publish(JournalFileScreen.self, reports.journal)
    screens.addToMenu(say("Reports"), ReportScreen(), at: 35, needs: GetReport.self)
    try screens.show(
      AdminOrderScreen.self, admin.show,
      actions: [
        "paid": admin.recordPayment, "waive": admin.waive, "fulfil": admin.fulfill, "refund": admin.refundLines,
        "amount": admin.refundAmount,
        "cancel": admin.cancel, "track": admin.retrack, "return": admin.startReturn,
        "unsend": admin.action(CancelFulfillment.self) { say("The shipment is undone.") },
        "request": admin.action(RequestOrderPayment.self) { say("The link is on its way.") },
        "ready": admin.action(MarkOrderReady.self) { say("The buyer is being told.") },
        "stop": admin.action(CancelOrderPayment.self) { say("The payment has ended.") },
        "note": admin.action(UpdateOrder.self) { say("The note is saved.") },
      ])
    try screens.show(AdminOrderEditScreen.self, edits.showItems, actions: ["edit": edits.edit])
    try screens.show(AdminOrderDetailsScreen.self, edits.showDetails, actions: ["details": edits.update])
    try screens.show(AdminReturnsScreen.self, returns.list, actions: ["policy": returns.savePolicy])
    try screens.show(
      AdminReturnScreen.self, returns.show,
      actions: [
        "approve": returns.step(ApproveReturn.self), "decline": returns.step(DeclineReturn.self),
        "receive": returns.receive, "settle": returns.settle,
      ])
    try screens.fill(DashboardScreen.cards, at: 25) { try await returns.waiting($1) }
    screens.addToMenu(say("Returns"), AdminReturnsScreen(), at: 12, needs: ListReturns.self)
    try screens.fill(DashboardScreen.cards, at: 10) { try await cards.sales($1) }
    try screens.fill(DashboardScreen.cards, at: 20) { try await cards.toFulfill($1) }
    try screens.fill(AdminCustomerScreen.cards, at: 10, cards.ofCustomer)
    screens.addToMenu(say("Orders"), AdminOrdersScreen(), at: 10, needs: ListOrders.self)
  }
}
