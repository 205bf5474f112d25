import CoreServicesInterface
import Models
import PaymentsInterface

/// Counts each client's `manual` orders that are neither paid nor wholly shipped, since each keeps stock off sale at no cost.
struct UnpaidOrders {
  private let transaction: any Transaction

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// - Throws: `rate_limited`, if the client would then have more than the settings allow; `invalid`, if this order
  ///   alone is more, so that waiting would not help.
  func add(_ payment: PaymentID, units: Int, within settings: ManualPayments, alarm: UnpaidLimitAlarm) throws {
    guard let client = transaction.client else { return }
    if let limit = settings.unpaidUnitLimit, limit > 0, units > limit {
      alarm.noteRefusal(by: "unpaidUnitLimit", at: transaction.now)
      throw Problem(
        .invalid,
        say("An order that is paid later may be for \(limit) units of limited stock, and this one is for \(units).")
          + " "
          + say("Order fewer, pay another way, or contact the shop."))
    }
    let database: any SQLConnection = transaction.database
    try database.lock("unpaid orders of \(client)")
    let row: Row? = try database.row(
      """
      SELECT COUNT(*) AS orders, CAST(COALESCE(SUM(units), 0) AS BIGINT) AS units
      FROM payments_unpaid WHERE client = \(client)
      """)
    let (orders, taken): (Int, Int) = try (row?["orders"] ?? 0, row?["units"] ?? 0)
    if let limit = settings.unpaidOrderLimit, limit > 0, orders >= limit {
      alarm.noteRefusal(by: "unpaidOrderLimit", at: transaction.now)
      throw Self.refusal(say("Too many orders from this address are unpaid: the limit is \(limit). Pay for one first"))
    }
    if let limit = settings.unpaidUnitLimit, limit > 0, units > max(0, limit - taken) {
      alarm.noteRefusal(by: "unpaidUnitLimit", at: transaction.now)
      throw Self.refusal(
        say(
          "Unpaid orders from one address may be for \(limit) units of limited stock, and this one would make it \(taken + units). Order fewer"
        )
      )
    }
    try database.perform(
      "INSERT INTO payments_unpaid (payment_id, client, units) VALUES (\(payment), \(client), \(units))")
  }

  func remove(_ payment: PaymentID) throws {
    try transaction.database.perform("DELETE FROM payments_unpaid WHERE payment_id = \(payment)")
  }

  private static func refusal(_ start: String) -> Problem {
    var problem: Problem = Problem(.rateLimited, say("\(start), pay another way, or contact the shop."))
    problem.retryAfter = 3600
    return problem
  }
}
