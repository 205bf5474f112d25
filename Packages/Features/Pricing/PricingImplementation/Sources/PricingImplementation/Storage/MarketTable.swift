import CoreServicesInterface
import Models
import PricingInterface

/// Markets as they are stored.
struct MarketTable {
  private static let countries: JSONMemo<[Country]?> = JSONMemo()
  private static let taxes: JSONMemo<[MarketRules.TaxRule]> = JSONMemo()
  private static let shipping: JSONMemo<[MarketRules.ShippingRule]> = JSONMemo()

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func rules(of id: MarketID) throws -> MarketRules? {
    try database.row("SELECT * FROM pricing_markets WHERE id = \(id)").map(rules)
  }
  func summary(of id: MarketID) throws -> MarketSummary? {
    try database.row("SELECT * FROM pricing_markets WHERE id = \(id)").map(summary)
  }
  func summaries() throws -> [MarketSummary] {
    try database.rows("SELECT * FROM pricing_markets ORDER BY id").map(summary)
  }

  func page(_ paging: Paging<String>) throws -> Page<Market> {
    let rows = try database.rows(
      "SELECT * FROM pricing_markets WHERE id > \(paging.after ?? "") ORDER BY id LIMIT \(paging.fetchLimit)")
    return try paging.page(of: rows, key: { try $0["id"] }, item: { try rules($0).reply })
  }

  func save(_ market: MarketRules, replacing: Bool) throws {
    let summary = market.summary
    let replacement: SQL = """
      UPDATE SET currency = excluded.currency, countries = excluded.countries,
        prices_include_tax = excluded.prices_include_tax, rounds_each_line = excluded.rounds_each_line,
        hold_seconds = excluded.hold_seconds, taxes = excluded.taxes, shipping = excluded.shipping
      """
    try database.execute(
      """
      INSERT INTO pricing_markets
        (id, currency, countries, prices_include_tax, rounds_each_line, hold_seconds, taxes, shipping)
      VALUES (\(summary.id), \(summary.currency), \(json: summary.countries), \(summary.pricesIncludeTax),
        \(market.roundsEachLine), \(summary.holdSeconds), \(json: market.taxes), \(json: market.shipping))
      ON CONFLICT (id) DO \(sql: replacing ? replacement : "NOTHING")
      """)
  }

  /// Returns whether there was such a market.
  func delete(_ id: MarketID) throws -> Bool {
    try database.execute("DELETE FROM pricing_markets WHERE id = \(id)") > 0
  }

  private func summary(_ row: Row) throws -> MarketSummary {
    try MarketSummary(
      id: row["id"], currency: row["currency"], countries: Self.countries.value(of: "countries", in: row),
      pricesIncludeTax: row["prices_include_tax"], holdSeconds: row["hold_seconds"])
  }

  private func rules(_ row: Row) throws -> MarketRules {
    try MarketRules(
      summary: summary(row), roundsEachLine: row["rounds_each_line"], taxes: Self.taxes.value(of: "taxes", in: row),
      shipping: Self.shipping.value(of: "shipping", in: row))
  }
}
