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
    try screens.show(OrderScreen.self, buyer.order)
    try screens.show(OrderHistoryScreen.self, buyer.history)
    try screens.show(AdminOrdersScreen.self, admin.list)
    try screens.show(
      AdminOrderScreen.self, admin.show,
      actions: [
        "paid": admin.markPaid, "fulfil": admin.fulfill, "refund": admin.refundLines, "amount": admin.refundAmount,
        "cancel": admin.cancel,
      ])
    try screens.fill(DashboardScreen.cards, at: 10) { try await cards.sales($1) }
    try screens.fill(DashboardScreen.cards, at: 20) { try await cards.toFulfill($1) }
    try screens.fill(AdminCustomerScreen.cards, at: 10, cards.ofCustomer)
    screens.addToMenu(say("Orders"), AdminOrdersScreen(), at: 10, needs: ListOrders.self)
  }
}
