import CoreServicesInterface
import Models
import PricingInterface

/// Markets as they are stored.
struct MarketTable {
  private static let markets: SingleCache<[MarketRules]> = SingleCache(owner: "pricing")
  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// By id.
  func all() throws -> [MarketRules] {
    try Self.markets.value(on: database) { try database.rows("SELECT * FROM pricing_markets ORDER BY id").map(rules) }
  }

  func rules(of id: MarketID) throws -> MarketRules? { try all().first { $0.summary.id == id } }

  func summary(of id: MarketID) throws -> MarketSummary? { try rules(of: id)?.summary }

  func existing(_ id: MarketID) throws -> MarketRules {
    guard let market = try rules(of: id) else { throw PricingError.notFound("market") }
    return market
  }

  /// Nobody else can change it or its imported rates until the transaction ends.
  func locked(_ id: MarketID) throws -> MarketRules {
    try lock(id)
    guard let row = try database.row("SELECT * FROM pricing_markets WHERE id = \(id)") else {
      throw PricingError.notFound("market")
    }
    return try rules(row)
  }

  func page(_ paging: Paging<String>) throws -> Page<Market> {
    let rows = try database.rows(
      "SELECT * FROM pricing_markets WHERE id > \(paging.after ?? "") ORDER BY id LIMIT \(paging.fetchLimit)")
    return try paging.page(of: rows, key: { try $0["id"] }, item: { try rules($0).reply })
  }

  func save(_ market: MarketRules, replacing: Bool) throws {
    let summary = market.summary
    try lock(summary.id)
    let replacement: SQL = """
      UPDATE SET currency = excluded.currency, countries = excluded.countries,
        prices_include_tax = excluded.prices_include_tax, rounds_each_line = excluded.rounds_each_line,
        hold_seconds = excluded.hold_seconds, taxes = excluded.taxes, shipping = excluded.shipping,
        zones = excluded.zones, weight_unit = excluded.weight_unit
      """
    try database.perform(
      """
      INSERT INTO pricing_markets
        (id, currency, countries, prices_include_tax, rounds_each_line, hold_seconds, taxes, shipping, zones, weight_unit)
      VALUES (\(summary.id), \(summary.currency), \(json: summary.countries), \(summary.pricesIncludeTax),
        \(market.roundsEachLine), \(summary.holdSeconds), \(json: market.taxes.rules),
        \(json: market.shipping.rules), \(json: market.shipping.zones), \(summary.weightUnit?.rawValue))
      ON CONFLICT (id) DO \(sql: replacing ? replacement : "NOTHING")
      """)
  }

  func delete(_ id: MarketID) throws {
    try TaxTableStore(transaction, of: id).delete(locked(id).taxes.tables)
    try database.perform("DELETE FROM pricing_markets WHERE id = \(id)")
  }

  private func lock(_ id: MarketID) throws { try database.lock("pricing.market:\(id)") }

  private func rules(_ row: Row) throws -> MarketRules {
    let (unit, zones): (String?, [ShippingZone]?) = try (row["weight_unit"], row[json: "zones"])
    let summary = try MarketSummary(
      id: row["id"], currency: row["currency"], countries: row[json: "countries"],
      pricesIncludeTax: row["prices_include_tax"], holdSeconds: row["hold_seconds"],
      weightUnit: unit.map(WeightUnit.init(rawValue:)))
    return try MarketRules(
      summary: summary, roundsEachLine: row["rounds_each_line"],
      taxes: TaxSchedule(row[json: "taxes"], tables: TaxTableStore(transaction, of: summary.id).tables()),
      shipping: ShippingPlan(row[json: "shipping"], zones: zones ?? [], unit: summary.weightUnit))
  }
}
