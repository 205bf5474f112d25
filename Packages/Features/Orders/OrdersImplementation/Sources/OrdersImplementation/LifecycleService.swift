import CoreServicesInterface
import Models
import OrdersInterface
import PaymentsInterface

/// What admins do to an order after it is placed.
struct LifecycleService {
  let desk: OrderDesk

  func fulfill(_ request: FulfillOrder, in transaction: any Transaction) throws -> Order {
    let order: PlacedOrder = try desk.change(
      desk.lock(request.orderId, in: transaction), from: request.location, in: transaction
    ) {
      try $0.fulfill(request, as: transaction.newID(), at: transaction.now)
    }
    if !order.history.isPaid, order.fulfillmentStatus == .fulfilled, let payment = order.paymentID {
      try desk.payments.noteShipped(payment, in: transaction)
    }
    return order.reply
  }

  func markReady(_ request: MarkOrderReady, in transaction: any Transaction) throws -> Order {
    try desk.change(desk.lock(request.orderId, in: transaction), in: transaction) { order in
      guard order.sale.basket.pickup != nil, order.tallies.values.contains(where: { $0.toSend > 0 }) else {
        throw Problem(.invalidState, say("The order has nothing to be picked up."))
      }
      order.history.readyAt = transaction.now
      order.note(.ready, say("It is ready to be picked up."), at: transaction.now)
    }.reply
  }

  func retrack(_ request: UpdateFulfillment, in transaction: any Transaction) throws -> Order {
    try desk.change(desk.lock(request.orderId, in: transaction), in: transaction) {
      try $0.retrack(request, at: transaction.now)
    }.reply
  }

  func undoShipment(_ request: CancelFulfillment, in transaction: any Transaction) throws -> Order {
    try desk.change(desk.lock(request.orderId, in: transaction), in: transaction) {
      try $0.undoShipment(request.fulfillmentId, at: transaction.now)
    }.reply
  }

  func refund(_ request: RefundOrder, in workflow: any WorkflowContext) async throws -> Order {
    let run = RefundRun(
      desk: desk, order: request.orderId, version: request.version, isPreview: request.preview == true)
    let (order, id): (PlacedOrder, RefundID?) = try await run.perform(in: workflow) { order, occasion, _ in
      try order.requestRefund(request, on: occasion)
    }
    try order.requireNotRefused(id)
    return order.reply
  }

  /// The order is cancelled whatever becomes of its refund, which the reply shows.
  func cancel(_ request: CancelOrder, in workflow: any WorkflowContext) async throws -> Order {
    let run = RefundRun(
      desk: desk, order: request.orderId, version: request.version, isPreview: request.preview == true,
      afterwards: stopPayment)
    return try await run.perform(in: workflow) { order, occasion, _ in
      try Transition.cancel.require(of: order)
      try order.requireNoPaymentUnderWay()
      return order.cancel(because: say("Cancelled by the shop."), reason: request.reason, on: occasion)
    }.order.reply
  }

  func cancelUnpaid(_ job: CancelUnpaidOrder, in transaction: any Transaction) throws -> Done {
    let order = try desk.lock(job.orderId, in: transaction)
    guard order.isWaitingForPayment else { return Done() }
    try desk.change(order, in: transaction) {
      $0.cancel(
        because: say("Cancelled, since it was not paid in time."), on: try desk.occasion(for: order, in: transaction))
    }
    try stopPayment(of: order, in: transaction)
    return Done()
  }

  private func stopPayment(of order: PlacedOrder, in transaction: any Transaction) throws {
    if !order.history.isPaid, let payment = order.paymentID { try desk.payments.abandon(payment, in: transaction) }
  }
}
