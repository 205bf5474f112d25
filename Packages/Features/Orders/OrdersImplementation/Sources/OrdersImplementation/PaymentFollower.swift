import CoreServicesInterface
import Models
import PaymentsInterface

/// Keeps an order in step with its payment. A payment that has no order is not its business.
struct PaymentFollower {
  let desk: OrderDesk

  func paymentChanged(_ event: PaymentChanged, in transaction: any Transaction) throws {
    try change(paidBy: event.payment.id, unlessPaid: event.payment.status == .succeeded, in: transaction) { order in
      switch event.payment.status {
      case .succeeded: order.receivePayment(at: transaction.now)
      case .declined, .canceled: order.cancel(because: say("Cancelled, since its payment failed."), at: transaction.now)
      default: break
      }
    }
  }

  func refundChanged(_ event: RefundChanged, in transaction: any Transaction) throws {
    try change(paidBy: event.paymentId, in: transaction) {
      $0.recordRefund(
        event.id, amount: event.amount, status: event.status, failureReason: event.failureReason, at: transaction.now)
    }
  }

  func disputeReported(_ event: DisputeReported, in transaction: any Transaction) throws {
    try change(paidBy: event.paymentId, in: transaction) { $0.record(event.dispute, at: transaction.now) }
  }

  private func change(
    paidBy payment: PaymentID, unlessPaid: Bool = false, in transaction: any Transaction,
    _ edit: (inout PlacedOrder) -> Void
  )
    throws
  {
    if let order = try OrderTable(transaction).locked(paidBy: payment, unlessPaid: unlessPaid) {
      try desk.change(order, in: transaction, edit)
    }
  }
}
