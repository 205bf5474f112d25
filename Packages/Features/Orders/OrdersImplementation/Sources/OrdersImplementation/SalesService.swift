import CoreServicesInterface
import Models
import OrdersInterface

/// Adds up sales from the orders' copied columns, without reading any order.
struct SalesService {
  private static let defaultDays: Int = 30

  let zone: @Sendable (any Transaction) throws -> TimeZoneID

  func report(_ request: GetSales, in transaction: any Transaction) throws -> SalesReport {
    let starts = try starts(ofDays: request.days ?? Self.defaultDays, upTo: transaction.now, in: zone(transaction))
    // Days differ in length where the clocks change, so each is asked for by its own bounds.
    let sales = try zip(starts, starts.dropFirst()).flatMap { day, next in
      try transaction.database.rows(
        """
        SELECT currency, COUNT(*) AS orders, CAST(SUM(refunded) AS BIGINT) AS refunded,
          CAST(SUM(paid - refunded) AS BIGINT) AS net
        FROM orders_orders WHERE placed_at >= \(day) AND placed_at < \(next) AND payment_status NOT IN ('pending', 'failed')
        GROUP BY 1 ORDER BY 1
        """
      ).map {
        try DailySales(
          day: day, currency: $0["currency"], orders: $0["orders"], refunded: $0["refunded"], net: $0["net"])
      }
    }
    return SalesReport(days: starts.dropLast(), sales: sales)
  }

  /// Oldest first, and ending with the start of tomorrow.
  private func starts(ofDays count: Int, upTo now: Timestamp, in zone: TimeZoneID) -> [Timestamp] {
    let today = TimeZoneID.utc.time(atWallClock: String(zone.wallClock(at: now).prefix(10))) ?? now
    return (1 - count...1).compactMap {
      zone.time(atWallClock: String(today.adding(seconds: $0 * 86_400).description.prefix(10)))
    }
  }
}
