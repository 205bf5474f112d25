import CoreServicesInterface
import Models
import PricingInterface

/// Price lists as they are stored.
struct PriceListTable {
  private struct Entry {
    let tier: PriceTier
    let currency: Currency
    let startsAt: Timestamp?
    let endsAt: Timestamp?
    let group: String?
  }

  /// Past and future entries too, so that no sale's start or end makes it wrong.
  private static let entries: TableCache<VariantID, [Entry]> =
    TableCache(owner: "pricing", capacity: 20_000) { 1 + $0.count }
  private static let hasEntries: SingleCache<Bool> = SingleCache(owner: "pricing")

  private let database: any SQLConnection
  private let now: Timestamp

  init(_ transaction: any Transaction) { (database, now) = (transaction.database, transaction.now) }

  /// The entries in force for these variants: those for anyone, or else only a group's own.
  func tiers(of variants: [VariantID], in currency: Currency, for group: GroupID? = nil) throws -> [VariantID:
    [PriceTier]]
  {
    guard
      try Self.hasEntries.value(
        on: database, load: { try database.row("SELECT 1 FROM pricing_list_prices LIMIT 1") != nil })
    else { return [:] }
    return try Self.entries.values(for: variants, on: database, load: entries).compactMapValues { entries in
      let inForce = entries.filter {
        $0.group == group?.rawValue && $0.currency == currency && $0.startsAt ?? now <= now
          && $0.endsAt.map { now < $0 } ?? true
      }
      return inForce.isEmpty ? nil : inForce.map(\.tier)
    }
  }

  func list(_ id: PriceListID) throws -> PriceList? {
    try database.row("SELECT * FROM pricing_price_lists WHERE id = \(id.rawValue)").map(list)
  }

  /// Nobody else can put or delete the list until the transaction ends.
  func lockedList(_ id: PriceListID) throws -> PriceList? {
    try database.lock("pricing.priceList:\(id.rawValue)")
    return try list(id)
  }

  func page(_ paging: Paging<String>) throws -> Page<PriceList> {
    let rows = try database.rows(
      "SELECT * FROM pricing_price_lists WHERE id > \(paging.after ?? "") ORDER BY id LIMIT \(paging.fetchLimit)")
    return try paging.page(of: rows, key: { try $0["id"] }, item: list)
  }

  func prices(of id: PriceListID, _ paging: Paging<Int>) throws -> Page<PriceList.Price> {
    let rows: [Row] = try database.rows(
      """
      SELECT * FROM pricing_list_prices WHERE list_id = \(id.rawValue) AND position > \(paging.after ?? -1)
      ORDER BY position LIMIT \(paging.fetchLimit)
      """)
    return try paging.page(of: rows, key: { try $0["position"] }, item: price)
  }

  func save(
    _ id: PriceListID, name: String?, currency: Currency, period: Period, group: GroupID? = nil,
    entries: [(variant: VariantID, tier: PriceTier)]
  )
    throws
  {
    // The upsert locks the list, so two puts cannot mix their prices.
    try database.perform(
      """
      INSERT INTO pricing_price_lists (id, name, currency, starts_at, ends_at, group_id)
      VALUES (\(id.rawValue), \(name), \(currency), \(period.startsAt), \(period.endsAt), \(group?.rawValue))
      ON CONFLICT (id) DO UPDATE
      SET name = excluded.name, currency = excluded.currency, starts_at = excluded.starts_at, ends_at = excluded.ends_at,
        group_id = excluded.group_id
      """)
    try database.perform("DELETE FROM pricing_list_prices WHERE list_id = \(id.rawValue)")
    for (position, entry) in entries.enumerated() {
      try database.perform(
        """
        INSERT INTO pricing_list_prices (list_id, position, variant_id, amount, min_quantity)
        VALUES (\(id.rawValue), \(position), \(entry.variant), \(entry.tier.amount), \(entry.tier.minQuantity))
        """)
    }
  }

  /// Returns whether there was such a list.
  func delete(_ id: PriceListID) throws -> Bool {
    guard try database.execute("DELETE FROM pricing_price_lists WHERE id = \(id.rawValue)") > 0 else { return false }
    try database.perform("DELETE FROM pricing_list_prices WHERE list_id = \(id.rawValue)")
    return true
  }

  private func entries(of variants: [VariantID]) throws -> [VariantID: [Entry]] {
    try database.rows(
      """
      SELECT variant_id, amount, min_quantity, currency, starts_at, ends_at, group_id
      FROM pricing_list_prices AS price JOIN pricing_price_lists AS list ON list.id = price.list_id
      WHERE variant_id IN \(list: variants)
      """
    ).reduce(into: Dictionary(variants.map { ($0, []) }) { first, _ in first }) { entries, row in
      entries[try row["variant_id"], default: []].append(
        try Entry(
          tier: PriceTier(amount: row["amount"], minQuantity: row["min_quantity"]), currency: row["currency"],
          startsAt: row["starts_at"], endsAt: row["ends_at"], group: row["group_id"]))
    }
  }

  private func list(_ row: Row) throws -> PriceList {
    let id: String = try row["id"]
    let prices = try database.rows("SELECT * FROM pricing_list_prices WHERE list_id = \(id) ORDER BY position").map(
      price)
    return try PriceList(
      id: PriceListID(rawValue: id), currency: row["currency"], startsAt: row["starts_at"], endsAt: row["ends_at"],
      prices: prices, name: row["name"], group: (row["group_id"] as String?).map(GroupID.init(rawValue:)))
  }

  private func price(_ row: Row) throws -> PriceList.Price {
    try PriceList.Price(
      variant: VariantReference(rawValue: row["variant_id"]), amount: row["amount"], minQuantity: row["min_quantity"])
  }
}
