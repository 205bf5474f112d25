import CoreServicesInterface
import Models
import PaymentsInterface

/// Attempts as they are stored.
struct AttemptTable {
  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func find(_ id: PaymentID, locking: Bool = false) throws -> Attempt? {
    var statement: SQL = "SELECT * FROM payments_attempts WHERE id = \(id)"
    if locking { statement += " \(.forUpdate)" }
    return try database.row(statement).map(attempt)
  }

  func get(_ id: PaymentID, locking: Bool = false) throws -> Attempt {
    guard let attempt = try find(id, locking: locking) else {
      throw DatabaseError.failed("The payment \(id) is missing.")
    }
    return attempt
  }

  func insert(_ attempt: Attempt) throws {
    let charge = attempt.charge
    try database.perform(
      """
      INSERT INTO payments_attempts
        (id, checkout_id, provider, reference, status, amount, currency, email, instructions, due_at, created_at,
          description, shipping_address, order_id)
      VALUES (\(charge.id), \(attempt.checkoutID), \(attempt.provider), \(attempt.reference),
        \(attempt.status.rawValue), \(charge.amount), \(charge.currency), \(charge.email), \(attempt.instructions),
        \(attempt.dueAt), \(attempt.createdAt), \(charge.description), \(json: charge.shippingAddress),
        \(attempt.orderID))
      """)
  }

  /// The buyer's details are needed only to begin a payment, so they are kept no longer than that takes.
  func update(_ attempt: Attempt) throws {
    let buyer: Charge? = attempt.isUnderWay ? attempt.charge : nil
    try database.perform(
      """
      UPDATE payments_attempts SET email = \(buyer?.email ?? ""), description = \(buyer?.description),
        shipping_address = \(json: buyer?.shippingAddress), reference = \(attempt.reference),
        status = \(attempt.status.rawValue), is_being_canceled = \(attempt.isBeingCanceled),
        is_abandoned = \(attempt.isAbandoned), is_given_up = \(attempt.isGivenUp), refunded = \(attempt.refunded),
        decline_reason = \(attempt.declineReason), paid_at = \(attempt.paidAt), is_missing = \(attempt.isMissing),
        amount = \(attempt.charge.amount)
      WHERE id = \(attempt.id)
      """)
  }

  /// The last of a provider's payments that was known to be paid by this time.
  func lastPaid(through provider: ProviderID, by time: Timestamp) throws -> Attempt? {
    try database.row(
      "SELECT * FROM payments_attempts WHERE provider = \(provider) AND paid_at <= \(time) ORDER BY paid_at DESC LIMIT 1"
    ).map(attempt)
  }

  func hasMissing(at provider: ProviderID) throws -> Bool {
    try database.row("SELECT 1 FROM payments_attempts WHERE provider = \(provider) AND is_missing = 1 LIMIT 1") != nil
  }

  func page(status: Payment.Status?, _ paging: Paging<Int>) throws -> Page<Payment> {
    var statement: SQL = "SELECT * FROM payments_attempts WHERE sequence < \(paging.after ?? .max)"
    if let status { statement += " AND status = \(status.rawValue)" }
    statement += " ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    return try paging.page(of: database.rows(statement), key: { try $0["sequence"] }, item: { try attempt($0).reply })
  }

  private func attempt(_ row: Row) throws -> Attempt {
    try Attempt(
      charge: Charge(
        id: row["id"], amount: row["amount"], currency: row["currency"], email: row["email"],
        description: row["description"], shippingAddress: row[json: "shipping_address"]),
      checkoutID: row["checkout_id"], provider: row["provider"], reference: row["reference"],
      status: Payment.Status(rawValue: row["status"]), isBeingCanceled: row["is_being_canceled"],
      isAbandoned: row["is_abandoned"], isGivenUp: row["is_given_up"], isMissing: row["is_missing"],
      refunded: row["refunded"],
      declineReason: row["decline_reason"],
      instructions: row["instructions"], dueAt: row["due_at"], paidAt: row["paid_at"],
      createdAt: row["created_at"], orderID: row["order_id"])
  }
}
