import Models

/// Adds up a run of the shop's days. Sales, tax and discounts agree with `order.export` for the same time.
public struct GetReport: Query {
  public static let declaration: Declaration<Report> = .init(
    "order.report", "Adds up sales, products, tax, discounts, refunds or payments for some days.", permission: .reports,
    route: Route(.get, "/v1/admin/reports/{report}"))
  public static let fields: [Field] = [
    Field("report", "Which one."),
    Field("from", "The first day, in the shop's time zone, such as 2030-01-31.", .length(10...10)),
    Field("to", "The last day.", .length(10...10)),
    Field("limit", "How many best sellers; 100 if absent. The other reports are whole.", .range(1...100_000)),
  ]

  public var report: Report.Kind
  public var from: String
  public var to: String
  public var limit: Int?

  public init(report: Report.Kind, from: String, to: String, limit: Int? = nil) {
    self.report = report
    self.from = from
    self.to = to
    self.limit = limit
  }
}

/// Sums for a run of days. What goes back is negative, and counts on its own day.
public struct Report: Codable, Equatable, Sendable {
  /// What its rows are.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    /// Days, counting orders.
    public static let sales: Self = "sales"
    /// The thousand variants that sold for most, counting units.
    public static let products: Self = "products"
    /// Places with their net sales, and each place's rates with their tax.
    public static let tax: Self = "tax"
    /// Promotions, counting orders.
    public static let discounts: Self = "discounts"
    /// Days, counting refunds. Those that only lowered a debt have the detail `credit`.
    public static let refunds: Self = "refunds"
    /// Providers, with the money that came and went back.
    public static let payments: Self = "payments"
    public static let known: [Self] = [sales, products, tax, discounts, refunds, payments]
  }

  /// One sum, in one currency.
  public struct Row: Codable, Equatable, Sendable {
    public var currency: Currency
    /// A day, a product, a place, a promotion or a provider. It is empty if that is unknown.
    public var name: String
    /// A SKU, a rate or a code.
    public var detail: String?
    public var count: Int
    /// Without tax, in all but discounts and payments.
    public var amount: Money
    public var tax: Money

    public init(currency: Currency, name: String, detail: String? = nil, count: Int, amount: Money, tax: Money) {
      self.currency = currency
      self.name = name
      self.detail = detail
      self.count = count
      self.amount = amount
      self.tax = tax
    }
  }

  public var rows: [Row]
  /// False while older orders are still being added up, as after an upgrade or a change of time zone.
  public var isComplete: Bool

  public init(rows: [Row], isComplete: Bool) {
    self.rows = rows
    self.isComplete = isComplete
  }
}

/// Everyone who has ordered with one e-mail address, as a guest or not.
public struct Buyer: Codable, Equatable, Sendable {
  /// Who comes first.
  public struct Sort: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let latest: Self = "latest"
    public static let spent: Self = "spent"
    public static let orders: Self = "orders"
    public static let known: [Self] = [latest, spent, orders]
  }

  public var email: String
  /// From their latest order.
  public var name: String?
  public var orders: Int
  /// What they have paid, less refunds.
  public var spent: [Currency: Money]
  public var lastOrderAt: Timestamp

  public init(email: String, name: String? = nil, orders: Int, spent: [Currency: Money], lastOrderAt: Timestamp) {
    self.email = email
    self.name = name
    self.orders = orders
    self.spent = spent
    self.lastOrderAt = lastOrderAt
  }
}

/// Finds buyers.
public struct ListBuyers: Query {
  public static let declaration: Declaration<Page<Buyer>> = .init(
    "order.listBuyers", "Lists those who have ordered, guests too, with their totals.", permission: .customers,
    route: Route(.get, "/v1/admin/buyers"))
  public static let fields: [Field] = [
    Field("query", "Only those with each of these words somewhere in their name or e-mail address.", .length(1...255)),
    Field("sort", "Their order; latest if absent."), .cursor, .limit,
  ]

  public var query: String?
  public var sort: Buyer.Sort?
  public var cursor: String?
  public var limit: Int?

  public init(query: String? = nil, sort: Buyer.Sort? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.query = query
    self.sort = sort
    self.cursor = cursor
    self.limit = limit
  }
}
