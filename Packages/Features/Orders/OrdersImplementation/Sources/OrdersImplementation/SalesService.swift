import CoreServicesInterface
import Models
import OrdersInterface

/// Adds up sales by the shop's days, without reading any order.
struct SalesService {
  private static let defaultDays: Int = 30

  let zone: @Sendable (any Transaction) throws -> TimeZoneID

  func report(_ request: GetSales, in transaction: any Transaction) throws -> SalesReport {
    let starts = try starts(ofDays: request.days ?? Self.defaultDays, upTo: transaction.now, in: zone(transaction))
    return SalesReport(days: starts.dropLast(), sales: try SalesBook(transaction.database).sales(onDaysFrom: starts))
  }

  /// Oldest first, and ending with the start of tomorrow.
  private func starts(ofDays count: Int, upTo now: Timestamp, in zone: TimeZoneID) -> [Timestamp] {
    let today = TimeZoneID.utc.time(atWallClock: String(zone.wallClock(at: now).prefix(10))) ?? now
    return (1 - count...1).compactMap {
      zone.time(atWallClock: String(today.adding(seconds: $0 * 86_400).description.prefix(10)))
    }
  }
}
