import CoreServicesInterface
import Models
import PricingInterface

/// Markets as they are stored.
struct MarketTable {
  private static let rules: TableCache<MarketID, MarketRules?> =
    TableCache(owner: "pricing", capacity: 20_000) { 10 + ($0.map { $0.taxes.count + $0.shipping.count } ?? 0) }
  private static let summaries: SingleCache<[MarketSummary]> = SingleCache(owner: "pricing")

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func rules(of id: MarketID) throws -> MarketRules? {
    try Self.rules.value(for: id, on: database) {
      try database.row("SELECT * FROM pricing_markets WHERE id = \(id)").map(rules)
    }
  }
  func summary(of id: MarketID) throws -> MarketSummary? {
    try rules(of: id)?.summary
  }
  func summaries() throws -> [MarketSummary] {
    try Self.summaries.value(on: database) {
      try database.rows("SELECT * FROM pricing_markets ORDER BY id").map(summary)
    }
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
    try database.perform(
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
      id: row["id"], currency: row["currency"], countries: row[json: "countries"],
      pricesIncludeTax: row["prices_include_tax"], holdSeconds: row["hold_seconds"])
  }

  private func rules(_ row: Row) throws -> MarketRules {
    try MarketRules(
      summary: summary(row), roundsEachLine: row["rounds_each_line"], taxes: row[json: "taxes"],
      shipping: row[json: "shipping"])
  }
}
