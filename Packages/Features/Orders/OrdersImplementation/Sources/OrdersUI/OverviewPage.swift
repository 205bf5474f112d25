import HealthInterface
import InventoryInterface
import Models
import OrdersInterface
import UIScreens

/// Gathers the admin's first page, from whatever the key may read.
struct OverviewPage {
  private static let rows: Int = 8

  func show(_ screen: AdminOverviewScreen, _ visit: Visit) async throws -> ScreenReply {
    var view = OverviewView()
    if visit.may(ListAlerts.self) { view.alerts = try await visit.send(ListAlerts(limit: Self.rows)).items }
    if visit.may(GetSales.self) { view.report = try await visit.send(GetSales()) }
    if visit.may(ListOrders.self) {
      var orders: [Order] = []
      for status in [Order.FulfillmentStatus.unfulfilled, .partial] {
        orders += try await visit.send(ListOrders(status: .open, fulfillmentStatus: status, limit: Self.rows)).items
      }
      view.toFulfill = Array(orders.filter(\.hasUnitsToSend).sorted { $0.number > $1.number }.prefix(Self.rows))
    }
    if visit.may(ListLowStock.self) { view.lowStock = try await visit.send(ListLowStock(limit: Self.rows)) }
    return .page(title: "Overview", view.html)
  }
}
