import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface

/// Promotions as they are stored. An automatic one has the empty code, so one index finds all that a basket needs.
struct PromotionTable {
  private static let millisecondsPerDay: Int = 86_400_000
  /// By the start of a day, those that had not ended then.
  private static let automatic: TableCache<Int, AutomaticPromotions> = TableCache(owner: "pricing", capacity: 2)
  /// By bytes, as the database compares them.
  private static let byCode: TableCache<[UInt8], [PromotionRule]> =
    TableCache(owner: "pricing", capacity: 20_000) { $0.reduce(10) { $0 + $1.variants.count + $1.tags.count } }
  private static let withUses: SQL = """
    SELECT id, rule,
      (SELECT CAST(COALESCE(SUM(uses), 0) AS BIGINT) FROM pricing_use_counts WHERE promotion_id = promotion.id) AS uses,
      (SELECT COUNT(*) FROM pricing_uses WHERE promotion_id = promotion.id AND is_ordered = 0) AS held
    FROM pricing_promotions AS promotion
    """

  private let database: any SQLConnection
  private let now: Timestamp

  init(_ transaction: any Transaction) { (database, now) = (transaction.database, transaction.now) }

  /// The automatic promotions that may cover any of these variants, and those with these codes. No other code is read.
  func rules(covering variants: some Collection<CatalogVariant>, orAmong codes: [String]) throws -> [PromotionRule] {
    let today = now.milliseconds - now.milliseconds % Self.millisecondsPerDay
    let automatic = try Self.automatic.value(for: today, on: database) {
      AutomaticPromotions(try rules(where: "code_key = '' AND ends_at > \(today)"))
    }
    return try automatic.covering(variants)
      + codes.filter { !$0.isEmpty }.flatMap { code in
        try Self.byCode.value(for: Array(code.utf8), on: database) { try rules(where: "code_key = \(code)") }
      }
  }

  func promotion(_ id: PromotionID) throws -> Promotion? {
    try database.row("\(sql: Self.withUses) WHERE id = \(id)").map(promotion)
  }

  func page(_ paging: Paging<String>) throws -> Page<Promotion> {
    let rows = try database.rows(
      "\(sql: Self.withUses) WHERE id > \(paging.after ?? "") ORDER BY id LIMIT \(paging.fetchLimit)")
    return try paging.page(of: rows, key: { try $0["id"] }, item: promotion)
  }

  func save(_ rule: PromotionRule) throws {
    let key = rule.code?.normalizedCode ?? ""
    if !key.isEmpty {
      try database.lock("pricing code \(key)")
      if let other = try database.row("SELECT id FROM pricing_promotions WHERE code_key = \(key) AND id <> \(rule.id)")
      {
        throw PricingError.codeTaken(by: try other["id"])
      }
    }
    try database.perform(
      """
      INSERT INTO pricing_promotions (id, code_key, ends_at, rule)
      VALUES (\(rule.id), \(key), \(rule.period.endsAt?.milliseconds ?? .max), \(json: rule))
      ON CONFLICT (id) DO UPDATE SET code_key = excluded.code_key, ends_at = excluded.ends_at, rule = excluded.rule
      """)
  }

  /// Returns whether there was such a promotion.
  func delete(_ id: PromotionID) throws -> Bool {
    try database.execute("DELETE FROM pricing_promotions WHERE id = \(id)") > 0
  }

  private func rules(where condition: SQL) throws -> [PromotionRule] {
    try database.rows("SELECT rule FROM pricing_promotions WHERE \(sql: condition)").map { try $0[json: "rule"] }
  }

  private func promotion(_ row: Row) throws -> Promotion {
    let (rule, uses, held): (PromotionRule, Int, Int) = try (row[json: "rule"], row["uses"], row["held"])
    return rule.reply(used: uses - held, held: held)
  }
}
