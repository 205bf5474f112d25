import CoreServicesInterface
import Models
import PricingInterface

/// Imported rates as they are stored: a row for each key, so that an address reads only its own.
struct TaxTableStore {
  private static let found: TableCache<[String], [ImportedRate]> =
    TableCache(owner: "pricing", capacity: 10_000) { 3 + $0.count }

  private let database: any SQLConnection
  private let now: Timestamp
  private let market: MarketID

  init(_ transaction: any Transaction, of market: MarketID) {
    (database, now, self.market) = (transaction.database, transaction.now, market)
  }

  func tables() throws -> [TaxTable] {
    try database.rows("SELECT * FROM pricing_tax_tables WHERE market = \(market) ORDER BY country, region, tax_class")
      .map {
        let region: String = try $0["region"]
        return try TaxTable(
          country: Country(rawValue: $0["country"]), region: region.isEmpty ? nil : region, taxClass: $0["tax_class"],
          rates: $0["rates"],
          importedAt: $0["imported_at"], onShipping: $0["on_shipping"], exemptBelow: $0["exempt_below"])
      }
  }

  /// The rates that apply at a place.
  func rules(at place: Place) throws -> [TaxRule] {
    guard let country = place.country else { return [] }
    let name: [String] = [market.rawValue, country.rawValue, place.postcode?.key ?? "", place.city?.placeKey ?? ""]
    let candidates: [ImportedRate] = try Self.found.value(for: name + place.regionKeys, on: database) {
      let keys: [String] = place.rateKeys(withPostcodes: true).map(stored)
      let rows: [Row] = try database.rows(
        "SELECT place, rate FROM pricing_tax_places WHERE place IN \(list: keys) ORDER BY position")
      let byKey: [String: [Row]] = try Dictionary(grouping: rows) { try $0["place"] }
      return try keys.flatMap { byKey[$0] ?? [] }.map { try $0[json: "rate"] }
    }
    return TaxSchedule.chosen(among: candidates, at: place)
  }

  /// Takes the place of the tables that these rates belong to. Its caller has locked the market.
  func replace(with rates: [ImportedRate]) throws {
    let groups: [String: [ImportedRate]] = Dictionary(grouping: rates, by: \.tableKey)
    try delete(tables().filter { groups[$0.key] != nil })
    for (_, group) in groups.sorted(by: { $0.key < $1.key }) {
      let rule: TaxRule = group[0].rule
      try database.perform(
        """
        INSERT INTO pricing_tax_tables (market, country, region, tax_class, rates, imported_at, on_shipping, exempt_below)
        VALUES (\(market), \(rule.country.rawValue), \(rule.zone.region ?? ""), \(rule.taxClass), \(group.count), \(now),
          \(group.contains(where: \.rule.onShipping)), \(rule.exemptBelow))
        """)
    }
    var rows: [SQL] = []
    for (position, rate) in rates.enumerated() {
      // A row is found by its key, so one of its postcodes is enough to say that it has some.
      var short: ImportedRate = rate
      short.rule.zone.postcodes = rate.rule.zone.postcodes.map { Array($0.prefix(1)) }
      short.cities = rate.rule.zone.postcodes == nil ? nil : rate.cities.map { Array($0.prefix(20)) }
      let json: SQL = try "\(json: short)"
      for key in rate.keys {
        rows.append("(\(stored(key)), \(stored(rate.tableKey)), \(position), \(sql: json))")
        if rows.count == 100 { try insert(&rows) }
      }
    }
    try insert(&rows)
  }

  func delete(_ tables: [TaxTable]) throws {
    for table in tables {
      try database.perform(
        """
        DELETE FROM pricing_tax_tables
        WHERE market = \(market) AND country = \(table.country.rawValue) AND region = \(table.region ?? "") AND tax_class = \(table.taxClass)
        """)
      try database.perform("DELETE FROM pricing_tax_places WHERE source = \(stored(table.key))")
    }
  }

  private func stored(_ key: String) -> String { "\(market) \(key)" }

  private func insert(_ rows: inout [SQL]) throws {
    guard !rows.isEmpty else { return }
    try database.perform(
      "INSERT INTO pricing_tax_places (place, source, position, rate) VALUES \(sql: rows.joined(separator: ", "))")
    rows = []
  }
}

extension TaxTable {
  /// The ``ImportedRate/tableKey`` of its rates.
  var key: String { "\(country)|\(region ?? "")|\(taxClass)" }
}
