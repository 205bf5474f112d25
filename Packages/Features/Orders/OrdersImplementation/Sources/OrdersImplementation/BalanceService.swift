import CoreServicesInterface
import Models
import OrdersInterface
import PaymentsInterface

/// Collecting what a buyer owes: by the merchant's own hand, or through a provider.
struct BalanceService {
  /// What an `order.pay` has committed itself to.
  private struct Intent: Codable {
    var payment: PaymentID?
    /// Whether this request began it. Only that request confirms it.
    var isOwn: Bool = false
  }

  private static let secondsToPay: Int = 1800

  let desk: OrderDesk
  private var payments: any PaymentsUseCase { desk.payments }

  func markPaid(_ request: MarkOrderPaid, in transaction: any Transaction) throws -> Order {
    try record(RecordOrderPayment(orderId: request.orderId, reason: request.reason), in: transaction)
  }

  /// The order hears of it as it would from any provider.
  func record(_ request: RecordOrderPayment, in transaction: any Transaction) throws -> Order {
    let order: PlacedOrder = try desk.lock(request.orderId, version: request.version, in: transaction)
    try Transition.markPaid.require(of: order)
    try order.requireNoPaymentUnderWay()
    guard order.promisedByHand != nil || (order.history.isPaid && order.collectible > 0) else {
      throw PaymentsError.notManual
    }
    let amount: Money = request.amount ?? order.collectible
    guard amount <= order.collectible else {
      throw OrdersError.invalid(
        field: "amount", reason: say("is more than the \(order.format(order.collectible)) that is owed"))
    }

    let payment: PaymentID =
      try order.promisedByHand?.paymentID
      ?? payments.beginByHand(order.request(for: amount, by: PaymentMethod(provider: "manual")), in: transaction)
    try desk.change(order, in: transaction) {
      if order.promisedByHand == nil { $0.expect(payment, of: amount, from: "manual") }
      if order.promisedByHand?.amount ?? amount != amount { $0.setAmount(of: payment.rawValue, to: amount) }
    }
    try payments.markPaid(payment, in: transaction)
    return try desk.change(OrderTable(transaction).get(order.id), in: transaction) {
      $0.explain(request.reason, since: order)
    }.reply
  }

  func waive(_ request: WaiveOrderBalance, in transaction: any Transaction) throws -> Order {
    let order: PlacedOrder = try desk.lock(request.orderId, version: request.version, in: transaction)
    try order.requireNoPaymentUnderWay()
    guard order.paymentStatus == .partiallyPaid, order.waivable > 0 else {
      throw Problem(.invalidState, say("The order has no balance that could be waived."))
    }
    let amount: Money = request.amount ?? order.waivable
    guard amount <= order.waivable else {
      throw OrdersError.invalid(
        field: "amount", reason: say("is more than the \(order.format(order.waivable)) that is owed"))
    }
    return try desk.change(order, in: transaction) {
      $0.waive(amount, reason: request.reason, on: try desk.occasion(for: order, in: transaction))
    }.reply
  }

  func request(_ request: RequestOrderPayment, in transaction: any Transaction) throws -> Order {
    try desk.change(desk.lock(request.orderId, in: transaction), in: transaction) { order in
      guard order.paymentStatus == .partiallyPaid, order.collectible > 0 else {
        throw Problem(.invalidState, say("The order has no balance that a link could take."))
      }
      guard !order.sale.email.isEmpty else {
        throw Problem(.invalidState, say("The order has no e-mail address. Give it one, or pass the link on yourself."))
      }
      order.note(
        .paymentRequested, say("The buyer was asked for \(order.format(order.collectible))."), at: transaction.now)
    }.reply
  }

  func pay(_ request: PayOrderBalance, in workflow: any WorkflowContext) async throws -> PayOrderBalance.Outcome {
    let intent: Intent = try await workflow.begin { try begin(request, in: $0) }
    var action: NextAction?
    if let id = intent.payment {
      let step: PaymentStep = if intent.isOwn, let method = request.payment { .confirm(method) } else { .resume }
      let payment: Payment = try await payments.advance(id, by: step, in: workflow)
      if let reason = payment.declineReason { throw Problem(.paymentDeclined, reason) }
      if payment.status == .requiresAction { action = try await payments.nextAction(for: id, in: workflow) }
    }
    return PayOrderBalance.Outcome(order: try await shown(request.orderId, in: workflow), nextAction: action)
  }

  func cancelPayment(_ request: CancelOrderPayment, in workflow: any WorkflowContext) async throws -> Order {
    let underWay: PaymentID? = try await workflow.begin { transaction in
      try desk.change(desk.reach(request.orderId, in: transaction), in: transaction) {
        $0.history.tenders?.removeAll(where: \.isPromisedByHand)
      }.paymentUnderWay
    }
    if let underWay,
      try await [.open, .requiresAction].contains(payments.advance(underWay, by: .cancel, in: workflow).status)
    {
      throw Problem(.unavailable, say("The payment provider has not confirmed that the payment is stopped."))
    }
    return try await shown(request.orderId, in: workflow)
  }

  func expire(_ job: ExpireOrderPayment, in workflow: any WorkflowContext) async throws -> Done {
    try await payments.cancelSoon(job.paymentId, in: workflow)
    return Done()
  }

  private func begin(_ request: PayOrderBalance, in transaction: any Transaction) throws -> Intent {
    let order: PlacedOrder = try desk.reach(request.orderId, in: transaction)
    if let payment = order.paymentUnderWay { return Intent(payment: payment) }
    guard order.collectible > 0 || order.history.isCanceled else { return Intent() }
    try Transition.collect.require(of: order)
    guard request.expectedAmount == order.collectible else {
      throw Problem(
        .totalChanged, field: "expectedAmount",
        say(
          "is \(order.format(request.expectedAmount)), but the balance is now \(order.format(order.collectible)); nothing was charged"
        ))
    }
    guard let method = request.payment else {
      throw Problem(.invalid, field: "payment", say("is required, because there is a balance to pay"))
    }
    if method.provider == order.promisedByHand?.provider { return Intent() }
    try transaction.spend(storedBytes: 1000)
    let payment: PaymentID = try payments.begin(order.request(for: order.collectible, by: method), in: transaction)
    try desk.change(order, in: transaction) {
      $0.history.tenders?.removeAll(where: \.isPromisedByHand)
      $0.expect(payment, of: order.collectible, from: method.provider)
    }
    try transaction.schedule(
      ExpireOrderPayment(paymentId: payment), key: payment.rawValue,
      at: transaction.now.adding(seconds: payments.secondsToPay(by: method) ?? Self.secondsToPay))
    return Intent(payment: payment, isOwn: true)
  }

  private func shown(_ id: OrderID, in workflow: any WorkflowContext) async throws -> Order {
    try await workflow.read { try OrderTable($0).get(id).reply(for: $0.caller) }
  }
}

extension PlacedOrder {
  fileprivate func request(for amount: Money, by method: PaymentMethod) -> PaymentRequest {
    PaymentRequest(
      checkoutId: checkoutID, amount: amount, currency: sale.basket.currency, email: sale.email, method: method,
      description: "Balance of order #\(number)",
      shippingAddress: sale.shippingAddress, orderId: id)
  }

  fileprivate mutating func expect(_ payment: PaymentID, of amount: Money, from provider: ProviderID) {
    history.tenders =
      (history.tenders ?? []) + [
        Order.Tender(id: payment.rawValue, kind: .payment, status: .underWay, amount: amount, provider: provider)
      ]
  }
}
