import CoreServicesInterface
import Models
import PricingInterface

/// Promotions as they are stored. An automatic one has the empty code, so one index finds all that a basket needs.
struct PromotionTable {
  private static let rules: JSONMemo<PromotionRule> = JSONMemo()
  private static let withUses: SQL = """
    SELECT id, rule, COALESCE((SELECT uses FROM pricing_use_counts WHERE promotion_id = promotion.id), 0) AS uses,
      (SELECT COUNT(*) FROM pricing_uses WHERE promotion_id = promotion.id AND is_ordered = 0) AS held
    FROM pricing_promotions AS promotion
    """

  private let database: any SQLConnection
  private let now: Timestamp

  init(_ transaction: any Transaction) { (database, now) = (transaction.database, transaction.now) }

  /// The automatic promotions that have not ended, and those with these codes. Other codes are never read.
  func rules(automaticOrAmong codes: [String]) throws -> [PromotionRule] {
    var statement: SQL = "SELECT rule FROM pricing_promotions WHERE code_key = '' AND ends_at > \(now)"
    for code in codes where !code.isEmpty {
      statement += " UNION ALL SELECT rule FROM pricing_promotions WHERE code_key = \(code)"
    }
    return try database.rows(statement).map { try Self.rules.value(of: "rule", in: $0) }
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
    try database.execute(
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

  private func promotion(_ row: Row) throws -> Promotion {
    let (rule, uses, held): (PromotionRule, Int, Int) = try (row[json: "rule"], row["uses"], row["held"])
    return rule.reply(used: uses - held, held: held)
  }
}
