import AuthInterface
import Models
import OrdersInterface
import UIMarkup
import UIScreens

/// Gathers what Orders shows on other features' pages.
struct OrderCards {
  private static let rows: Int = 8

  func sales(_ visit: Visit) async throws -> HTML? { SalesView(report: try await visit.send(GetSales())).html }

  func toFulfill(_ visit: Visit) async throws -> HTML? {
    var orders: [Order] = []
    for status in [Order.FulfillmentStatus.unfulfilled, .partial] {
      orders += try await visit.send(ListOrders(status: .open, fulfillmentStatus: status, limit: Self.rows)).items
    }
    let newest = orders.filter(\.hasUnitsToSend).sorted { $0.number > $1.number }.prefix(Self.rows)
    return OrderListView.toFulfill(Array(newest))
  }

  func ofCustomer(_ customer: Customer, _ visit: Visit) async throws -> HTML? {
    OrderListView.card(try await visit.send(ListOrders(customerId: customer.id, limit: 10)), of: customer.id)
  }
}
