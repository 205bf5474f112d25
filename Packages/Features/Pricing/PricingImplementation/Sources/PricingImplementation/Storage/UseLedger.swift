import CoreServicesInterface
import Models

/// Whom a use is counted against: an address, an account, or both.
struct Buyer: Equatable {
  /// In lower case. A cart does not know it yet.
  let email: String?
  let customer: CustomerID?
}

/// The uses of promotions by one cart or one order: a row for each, and a count for each promotion.
///
/// A count is the sum of several rows, so that checkouts with the same promotion seldom wait for each other.
struct UseLedger {
  private let database: any SQLConnection
  private let holder: String

  init(_ transaction: any Transaction, holder: some RandomID) {
    database = transaction.database
    self.holder = holder.rawValue
  }

  /// The buyer that each use is held for.
  func held() throws -> [PromotionID: Buyer] {
    try database.rows("SELECT * FROM pricing_uses WHERE holder = \(holder)")
      .reduce(into: [:]) { $0[try $1["promotion_id"]] = try Buyer(email: $1["buyer"], customer: $1["customer_id"]) }
  }

  /// Why this holder could not take a use. One that it holds already stays its own, even if the limit has been lowered.
  func shortage(of rule: PromotionRule, for buyer: Buyer, heldFor: Buyer?) throws -> CodeRejection? {
    if let limit = rule.usageLimit, heldFor == nil, try count(of: rule.id) >= limit {
      return .exhausted
    }
    if let limit = rule.perCustomerLimit, heldFor != buyer,
      try database.row(
        """
        SELECT COUNT(*) AS uses FROM pricing_uses WHERE holder <> \(holder) AND (
          (promotion_id = \(rule.id) AND buyer = \(buyer.email))
          OR (promotion_id = \(rule.id) AND customer_id = \(buyer.customer)))
        """)?["uses"] ?? 0
        >= limit
    {
      return .customerLimit
    }
    return nil
  }

  /// Keeps everyone else from taking these limited promotions' uses until the transaction ends.
  func lock(_ promotions: Set<PromotionID>) throws {
    for promotion in promotions.sorted() { try database.lock("pricing.uses:\(promotion)") }
  }

  /// Turns the uses that are held into those that are wanted.
  func replace(_ held: [PromotionID: Buyer], with wanted: [PromotionID: Buyer]) throws {
    for promotion in Set(held.keys).union(wanted.keys).sorted() where held[promotion] != wanted[promotion] {
      try count((wanted[promotion] == nil ? 0 : 1) - (held[promotion] == nil ? 0 : 1), of: promotion)
      guard let buyer = wanted[promotion] else {
        try database.perform("DELETE FROM pricing_uses WHERE holder = \(holder) AND promotion_id = \(promotion)")
        continue
      }
      try database.perform(
        """
        INSERT INTO pricing_uses (holder, promotion_id, buyer, customer_id)
        VALUES (\(holder), \(promotion), \(buyer.email ?? ""), \(buyer.customer))
        ON CONFLICT (holder, promotion_id) DO UPDATE SET buyer = excluded.buyer, customer_id = excluded.customer_id
        """)
    }
  }

  func releaseAll() throws { try replace(held(), with: [:]) }

  /// The uses still count in all, but against nobody.
  func forgetBuyer() throws {
    try database.perform("UPDATE pricing_uses SET buyer = '', customer_id = NULL WHERE holder = \(holder)")
  }

  func transfer(to order: OrderID) throws {
    try database.perform("UPDATE pricing_uses SET holder = \(order), is_ordered = 1 WHERE holder = \(holder)")
  }

  private func count(of promotion: PromotionID) throws -> Int {
    try database.row(
      "SELECT CAST(SUM(uses) AS BIGINT) AS uses FROM pricing_use_counts WHERE promotion_id = \(promotion)")?[
        "uses"] ?? 0
  }

  private func count(_ change: Int, of promotion: PromotionID) throws {
    guard change != 0 else { return }
    let part = holder.utf8.suffix(2).reduce(0) { $0 * 31 + Int($1) } % 32
    try database.perform(
      """
      INSERT INTO pricing_use_counts (promotion_id, part, uses) VALUES (\(promotion), \(part), \(change))
      ON CONFLICT (promotion_id, part) DO UPDATE SET uses = pricing_use_counts.uses + excluded.uses
      """)
  }
}
