import CoreServicesInterface
import Models
import OrdersInterface
import PaymentsInterface

/// What admins do to an order after it is placed.
struct LifecycleService {
  let desk: OrderDesk

  func markPaid(_ request: MarkOrderPaid, in transaction: any Transaction) throws -> Order {
    let order = try desk.lock(request.orderId, in: transaction)
    try Transition.markPaid.require(of: order)
    // The order hears of it as it would from any provider.
    if let payment = order.paymentID { try desk.payments.markPaid(payment, in: transaction) }
    return try OrderTable(transaction).get(order.id).reply
  }

  func fulfill(_ request: FulfillOrder, in transaction: any Transaction) throws -> Order {
    let order: PlacedOrder = try desk.change(desk.lock(request.orderId, in: transaction), in: transaction) {
      try $0.fulfill(request, as: transaction.newID(), at: transaction.now)
    }
    if !order.history.isPaid, order.fulfillmentStatus == .fulfilled, let payment = order.paymentID {
      try desk.payments.noteShipped(payment, in: transaction)
    }
    return order.reply
  }

  func refund(_ request: RefundOrder, in workflow: any WorkflowContext) async throws -> Order {
    let id: RefundID? = try await workflow.begin { transaction in
      let id: RefundID = transaction.newID()
      var amount: Money = 0
      let order = try desk.change(desk.lock(request.orderId, in: transaction), in: transaction) {
        amount = try $0.requestRefund(request, as: id, at: transaction.now)
      }
      return try beginRefund(id, of: order, amount: amount, in: transaction)
    }
    let order = try await finishRefund(id, of: request.orderId, in: workflow)
    if let refused = order.history.refunds.first(where: { $0.id == id && !$0.claimsGoods }) {
      throw OrdersError.refundRefused(reason: refused.failureReason ?? say("it gave no reason."))
    }
    return order.reply
  }

  /// The order is cancelled whatever becomes of its refund, which the reply shows.
  func cancel(_ request: CancelOrder, in workflow: any WorkflowContext) async throws -> Order {
    let id: RefundID? = try await workflow.begin { transaction in
      let order = try desk.lock(request.orderId, in: transaction)
      try Transition.cancel.require(of: order)
      return try cancel(order, because: say("Cancelled by the shop."), in: transaction)
    }
    return try await finishRefund(id, of: request.orderId, in: workflow).reply
  }

  func cancelUnpaid(_ job: CancelUnpaidOrder, in transaction: any Transaction) throws -> Done {
    let order = try desk.lock(job.orderId, in: transaction)
    if order.isWaitingForPayment {
      _ = try cancel(order, because: say("Cancelled, since it was not paid in time."), in: transaction)
    }
    return Done()
  }

  /// Returns the refund that the provider must be asked for, if any.
  private func cancel(_ order: PlacedOrder, because reason: String, in transaction: any Transaction) throws -> RefundID?
  {
    let refund = order.plainRefund(of: order.refundable, as: transaction.newID(), at: transaction.now)
    try desk.change(order, in: transaction) { order in
      order.cancel(because: reason, at: transaction.now)
      if refund.amount > 0 { order.history.refunds.append(refund) }
    }
    if !order.history.isPaid, let payment = order.paymentID { try desk.payments.abandon(payment, in: transaction) }
    return try beginRefund(refund.id, of: order, amount: refund.amount, in: transaction)
  }

  private func beginRefund(_ id: RefundID, of order: PlacedOrder, amount: Money, in transaction: any Transaction) throws
    -> RefundID?
  {
    guard amount > 0, let payment = order.paymentID else { return nil }
    try desk.payments.beginRefund(id, of: payment, amount: amount, in: transaction)
    return id
  }

  private func finishRefund(_ id: RefundID?, of order: OrderID, in workflow: any WorkflowContext) async throws
    -> PlacedOrder
  {
    if let id { try await desk.payments.advanceRefund(id, in: workflow) }
    return try await workflow.read { try OrderTable($0).get(order) }
  }
}
