import Models

/// Adds up recent sales.
public struct GetSales: Query {
  public static let declaration: Declaration<SalesReport> = .init(
    "order.sales", "Adds up paid orders by day and currency, net of refunds.", permission: .reports,
    route: Route(.get, "/v1/admin/sales"))
  public static let fields: [Field] = [
    Field("days", "How many days, ending with today in the shop's time zone; 30 if absent.", .range(1...366))
  ]

  public var days: Int?

  public init(days: Int? = nil) {
    self.days = days
  }
}

/// The sales of a run of days.
public struct SalesReport: Codable, Equatable, Sendable {
  /// The start of each day, oldest first.
  public var days: [Timestamp]
  /// Oldest first. A day with no paid order in a currency has no entry for it.
  public var sales: [DailySales]

  public init(days: [Timestamp], sales: [DailySales]) {
    self.days = days
    self.sales = sales
  }
}

/// The paid orders that were placed on one day, in one currency, and that day's edits and returns. Any other refund
/// counts on the day of its order. A gift card counts when it is spent, and not when it is sold.
public struct DailySales: Codable, Equatable, Sendable {
  /// The start of the day, in the shop's time zone.
  public var day: Timestamp
  public var currency: Currency
  public var orders: Int
  public var refunded: Money
  /// What was paid, tax and shipping included, less `refunded`.
  public var net: Money
  /// The tax inside `net`.
  public var tax: Money?

  public init(day: Timestamp, currency: Currency, orders: Int, refunded: Money, net: Money, tax: Money? = nil) {
    self.day = day
    self.currency = currency
    self.orders = orders
    self.refunded = refunded
    self.net = net
    self.tax = tax
  }
}

extension DailySales {
  /// What the admin calls net sales, and the export's column Net: `net` without its tax.
  public var withoutTax: Money { net - (tax ?? 0) }
}
