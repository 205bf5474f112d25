import CoreServicesInterface
import Models
import PaymentsInterface

/// Counts each client's `manual` payments that have not arrived, since each keeps stock off sale at no cost.
struct UnpaidOrders {
  private let transaction: any Transaction

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// - Throws: `rate_limited`, if the client would then have more than the settings allow.
  func add(_ payment: PaymentID, units: Int, within settings: ManualPayments) throws {
    guard let client = transaction.client else { return }
    let database: any SQLConnection = transaction.database
    try database.lock("unpaid orders of \(client)")
    let row: Row? = try database.row(
      """
      SELECT COUNT(*) AS orders, CAST(COALESCE(SUM(units), 0) AS BIGINT) AS units
      FROM payments_unpaid WHERE client = \(client)
      """)
    let (orders, taken): (Int, Int) = try (row?["orders"] ?? 0, row?["units"] ?? 0)
    if let limit = settings.unpaidOrderLimit, limit > 0, orders >= limit {
      throw Self.refusal("Too many orders from this address are unpaid: the limit is \(limit). Pay for one first")
    }
    if let limit = settings.unpaidUnitLimit, limit > 0, units > limit - taken {
      throw Self.refusal(
        "Unpaid orders from one address may be for \(limit) units in all, and this one would make it \(taken + units). Order fewer"
      )
    }
    try database.execute(
      "INSERT INTO payments_unpaid (payment_id, client, units) VALUES (\(payment), \(client), \(units))")
  }

  func remove(_ payment: PaymentID) throws {
    try transaction.database.execute("DELETE FROM payments_unpaid WHERE payment_id = \(payment)")
  }

  private static func refusal(_ start: String) -> Problem {
    var problem: Problem = Problem(.rateLimited, "\(start), pay another way, or contact the shop.")
    problem.retryAfter = 3600
    return problem
  }
}
