import CoreServicesInterface
import Models
import PaymentsInterface

/// Money going back. Reports may come late or twice; only forward ones count, and any refund can still fail.
struct Refund: Equatable {
  let id: RefundID
  let paymentID: PaymentID
  let amount: Money
  var status: RefundStatus = .requested
  var reference: String?
  var failureReason: String?

  mutating func apply(_ outcome: RefundOutcome) {
    let order: [RefundStatus] = [.requested, .pending, .succeeded, .failed]
    reference = reference ?? outcome.reference
    guard order.firstIndex(of: outcome.status) ?? 0 > order.firstIndex(of: status) ?? 0 else { return }
    (status, failureReason) = (outcome.status, outcome.failureReason)
  }
}

/// The refunds of one payment, which it locks.
struct RefundBook {
  /// A report would make more go back than was paid, so some refund has failed and the shop has yet to hear of it.
  struct OutOfDate: Error {}

  private let transaction: any Transaction
  private var attempt: Attempt
  private var refunds: [Refund]

  init(of payment: PaymentID, in transaction: any Transaction) throws {
    self.transaction = transaction
    attempt = try AttemptTable(transaction).get(payment, locking: true)
    refunds = try transaction.database.rows("SELECT * FROM payments_refunds WHERE payment_id = \(payment)").map(
      Self.refund)
  }

  static func refund(_ id: RefundID, in transaction: any Transaction) throws -> Refund {
    guard let row = try transaction.database.row("SELECT * FROM payments_refunds WHERE id = \(id)") else {
      throw DatabaseError.failed("The refund \(id) is missing.")
    }
    return try refund(row)
  }

  /// What was paid, less every refund that has not failed.
  var left: Money {
    refunds.filter { $0.status != .failed }.map(\.amount)
      .reduce(attempt.status == .succeeded ? attempt.charge.amount : 0, -)
  }

  /// Records a refund for its job to make after `seconds`, unless a request has made it by then.
  mutating func begin(_ id: RefundID, amount: Money, jobAfter seconds: Int) throws {
    guard amount <= left else { throw PaymentsError.refundTooLarge(left: max(0, left)) }
    let refund = Refund(id: id, paymentID: attempt.id, amount: amount)
    refunds.append(refund)
    try save(refund)
    try transaction.schedule(
      RecoverRefund(refundId: id), key: id.rawValue, at: transaction.now.adding(seconds: seconds))
  }

  /// Records what the provider says of a refund, be it the shop's own or one that was made at the provider.
  mutating func record(_ report: Aftermath.Refund) throws {
    let known = refunds.firstIndex {
      $0.id == report.id || ($0.reference != nil && $0.reference == report.outcome.reference)
    }
    if known == nil { refunds.append(Refund(id: transaction.newID(), paymentID: attempt.id, amount: report.amount)) }
    let index = known ?? refunds.count - 1
    let before = refunds[index]
    refunds[index].apply(report.outcome)
    let refund = refunds[index]
    guard refund != before else { return }
    try save(refund)
    guard refund.status != before.status else { return }
    attempt.refunded = refunds.filter(\.status.isAccepted).map(\.amount).reduce(0, +)
    guard attempt.refunded <= attempt.charge.amount else { throw OutOfDate() }
    try AttemptTable(transaction).update(attempt)
    try follow(refund.id)
    try transaction.publish(
      RefundChanged(
        id: refund.id, paymentId: attempt.id, amount: refund.amount, status: refund.status,
        failureReason: refund.failureReason, orderId: attempt.orderID))
    guard attempt.isAbandoned else { return }
    let job: ReturnLateMoney = ReturnLateMoney(paymentId: attempt.id)
    if refund.status == .failed, left > 0 {
      try job.retry(after: refund, failures: refunds.count { $0.status == .failed }, of: attempt, in: transaction)
    } else if refund.status == .succeeded, attempt.refunded == attempt.charge.amount {
      try job.finish(in: transaction)
    }
  }

  /// Sets when the provider is next asked about a refund, if ever.
  func follow(_ id: RefundID) throws {
    let status = refunds.first { $0.id == id }?.status
    guard status == .requested || status == .pending else {
      return try transaction.unschedule(RecoverRefund.self, key: id.rawValue)
    }
    try transaction.schedule(
      RecoverRefund(refundId: id), key: id.rawValue,
      at: transaction.now.adding(seconds: status == .requested ? 15 : 3600))
  }

  private func save(_ refund: Refund) throws {
    try transaction.database.perform(
      """
      INSERT INTO payments_refunds (id, payment_id, amount, status, reference, failure_reason)
      VALUES (\(refund.id), \(refund.paymentID), \(refund.amount), \(refund.status.rawValue), \(refund.reference),
        \(refund.failureReason))
      ON CONFLICT (id) DO UPDATE
      SET status = excluded.status, reference = excluded.reference, failure_reason = excluded.failure_reason
      """)
  }

  private static func refund(_ row: Row) throws -> Refund {
    try Refund(
      id: row["id"], paymentID: row["payment_id"], amount: row["amount"], status: RefundStatus(rawValue: row["status"]),
      reference: row["reference"], failureReason: row["failure_reason"])
  }
}
