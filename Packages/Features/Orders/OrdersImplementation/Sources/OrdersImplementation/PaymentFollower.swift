import CoreServicesInterface
import Models
import PaymentsInterface

/// Keeps an order in step with its payments. A payment that has no order is not its business.
struct PaymentFollower {
  let desk: OrderDesk

  func paymentChanged(_ event: PaymentChanged, in transaction: any Transaction) throws {
    let payment: Payment = event.payment
    try change(paidBy: payment.id, of: payment.orderId, unlessPaid: payment.status == .succeeded, in: transaction) {
      order in
      guard payment.orderId == nil else { return order.follow(payment, at: transaction.now) }
      switch payment.status {
      case .succeeded: order.receivePayment(at: transaction.now)
      case .declined, .canceled:
        order.cancel(
          because: say("Cancelled, since its payment failed."), on: try desk.occasion(for: order, in: transaction))
      default: break
      }
    }
  }

  func refundChanged(_ event: RefundChanged, in transaction: any Transaction) throws {
    try change(paidBy: event.paymentId, of: event.orderId, in: transaction) { order in
      order.adoptRefund(event, on: try desk.occasion(for: order, in: transaction))
      order.record(event.status, ofRefund: event.id, failureReason: event.failureReason, at: transaction.now)
    }
  }

  func disputeReported(_ event: DisputeReported, in transaction: any Transaction) throws {
    try change(paidBy: event.paymentId, of: event.orderId, in: transaction) {
      $0.record(event.dispute, at: transaction.now)
    }
  }

  /// A balance's payment that was given up is no tender any more, and Payments sends its money back.
  private func change(
    paidBy payment: PaymentID, of id: OrderID?, unlessPaid: Bool = false, in transaction: any Transaction,
    _ edit: (inout PlacedOrder) throws -> Void
  ) throws {
    let table = OrderTable(transaction)
    if let order = try id.map({ try table.get($0, locking: true) })
      ?? table.locked(paidBy: payment, unlessPaid: unlessPaid),
      order.tenders.contains(where: { $0.paymentID == payment })
    {
      try desk.change(order, in: transaction, edit)
    }
  }
}
