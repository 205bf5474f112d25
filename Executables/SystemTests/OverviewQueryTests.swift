import CatalogInterface
import InventoryInterface
import Models
import OrdersInterface
import Testing

/// The queries behind the admin's overview, on the real composition.
struct OverviewQueryTests {
  @Test func salesAreNetOfRefundsAndCountOnTheDayOfTheOrder() async throws {
    let shop = try await TestShop()
    try await shop.sell("A", price: 1000)
    let first = try await shop.buy(["A": 2])
    try await shop.buy(["A": 1])
    try await shop.wait(seconds: 86_400)
    try await shop.buy(["A": 5])
    try await shop.send(RefundOrder(orderId: first.id, amount: 250))

    let report = try await shop.send(GetSales(days: 3))
    try #require(report.days.count == 3)
    #expect(
      report.sales == [
        DailySales(day: report.days[1], currency: "USD", orders: 2, refunded: 250, net: 2750, tax: 0),
        DailySales(day: report.days[2], currency: "USD", orders: 1, refunded: 0, net: 5000, tax: 0),
      ])
    #expect(try await shop.send(GetSales(days: 1)).sales.map(\.net) == [5000])
  }

  @Test func lowStockCountsReservationsAndPutsTheScarcestFirst() async throws {
    let shop = try await TestShop()
    for (sku, stock) in [("A", 5), ("B", 6), ("C", 9), ("D", nil)] { try await shop.sell(sku, stock: stock) }
    try await shop.buy(["C": 8, "D": 1])

    let low = try await shop.send(ListLowStock())
    #expect(low.items.map(\.sku) == ["C", "A"])
    #expect(low.items.map(\.available) == [1, 5])
    #expect(low.nextCursor == nil)
    let cut = try await shop.send(ListLowStock(atMost: 6, limit: 2))
    #expect(cut.items.map(\.title) == ["C", "A"])
    let rest = try await shop.send(ListLowStock(atMost: 6, cursor: cut.nextCursor, limit: 2))
    #expect(rest.items.map(\.title) == ["B"] && rest.nextCursor == nil)
  }
}
