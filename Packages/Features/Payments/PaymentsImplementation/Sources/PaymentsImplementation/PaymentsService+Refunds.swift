import CoreServicesInterface
import Models
import PaymentsInterface

/// What happens to a payment once it has an order: refunds, and whatever the provider reports unasked.
extension PaymentsService {
  func beginRefund(_ id: RefundID, of payment: PaymentID, amount: Money, in transaction: any Transaction) throws {
    var book = try RefundBook(of: payment, in: transaction)
    try book.begin(id, amount: amount, jobAfter: 15)
  }

  func advanceRefund(_ id: RefundID, in workflow: any WorkflowContext) async throws {
    let (refund, attempt) = try await workflow.read { transaction in
      let refund = try RefundBook.refund(id, in: transaction)
      return (refund, try AttemptTable(transaction).get(refund.paymentID))
    }
    guard let reference = attempt.reference else { return }
    switch refund.status {
    case .requested:
      guard
        let outcome = await line.call(
          attempt, for: .refunds, in: workflow,
          { try await $0.refund(refund.amount, as: id, of: attempt.charge, reference: reference) })
      else { return }
      let answer = Aftermath(refunds: [.init(id: id, amount: refund.amount, outcome: outcome)])
      if try await record(answer, of: attempt, in: workflow) { return }
      _ = try await readAftermath(of: attempt, reference: reference, in: workflow)
    // It may have been made at the provider, so it is only ever read, never asked for.
    case .pending: _ = try await readAftermath(of: attempt, reference: reference, in: workflow)
    default: return
    }
  }

  func recoverRefund(_ job: RecoverRefund, in workflow: any WorkflowContext) async throws -> Done {
    let (status, provider): (RefundStatus, ProviderID) = try await workflow.read { transaction in
      let refund: Refund = try RefundBook.refund(job.refundId, in: transaction)
      return (refund.status, try AttemptTable(transaction).get(refund.paymentID).provider)
    }
    guard
      try await line.admit(
        job, key: job.refundId.rawValue, reads: 3, of: provider, isUrgent: status == .requested, in: workflow)
    else { return Done() }
    try await advanceRefund(job.refundId, in: workflow)
    try await workflow.write {
      try RefundBook(of: RefundBook.refund(job.refundId, in: $0).paymentID, in: $0).follow(job.refundId)
    }
    return Done()
  }

  /// Reads all that the provider knows of a payment. Returns whether it answered.
  func catchUp(on known: Attempt, in workflow: any WorkflowContext) async throws -> Bool {
    guard let reference = known.reference else { return true }
    guard let outcome = await look(at: known, shopperIsBack: false, in: workflow) else { return false }
    let attempt: Attempt = try await record(outcome, of: known, in: workflow)
    guard attempt.status == .succeeded else { return true }
    return try await readAftermath(of: attempt, reference: reference, in: workflow)
  }

  /// Returns whether the provider answered, and its answer was recorded.
  private func readAftermath(of attempt: Attempt, reference: String, in workflow: any WorkflowContext) async throws
    -> Bool
  {
    let aftermath: Aftermath? = await line.call(attempt, for: .refunds, in: workflow) {
      try await $0.aftermath(of: attempt.charge, reference: reference)
    }
    guard let aftermath else { return false }
    return try await record(aftermath, of: attempt, in: workflow)
  }

  /// Returns false, having recorded nothing, if the provider must be read again first.
  private func record(_ aftermath: Aftermath, of attempt: Attempt, in workflow: any WorkflowContext) async throws
    -> Bool
  {
    // Failures go first, since they make room for the rest.
    let refunds =
      aftermath.refunds.filter { $0.outcome.status == .failed }
      + aftermath.refunds.filter { $0.outcome.status != .failed }
    do {
      try await workflow.write { transaction in
        var book = try RefundBook(of: attempt.id, in: transaction)
        for refund in refunds { try book.record(refund) }
        for dispute in aftermath.disputes {
          try transaction.publish(DisputeReported(paymentId: attempt.id, dispute: dispute, orderId: attempt.orderID))
        }
        try line.noteSuccess(of: attempt.provider, for: .refunds, in: transaction)
      }
      return true
    } catch is RefundBook.OutOfDate {
      return false
    }
  }
}
