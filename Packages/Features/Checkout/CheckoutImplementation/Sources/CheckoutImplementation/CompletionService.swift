import CheckoutInterface
import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface

/// Paying: the intent, the call to the provider, and the outcome that makes the order.
struct CompletionService {
  /// What a `checkout.complete` has committed itself to.
  private struct Intent: Codable {
    /// The payment under way; none if the order exists already.
    var payment: PaymentID?
    /// Whether this request began it. Only that request confirms it.
    var isOwn: Bool = false
    /// Only the request that began it has this. A repeat must read how the payment stands.
    var begun: BegunPayment?

    private enum CodingKeys: CodingKey { case payment, isOwn }
  }

  /// The least time that a payment gets before its hold can run out under it.
  private static let graceSeconds: Int = 300

  let desk: CheckoutDesk
  let payments: any PaymentsUseCase
  let orders: any OrdersUseCase

  func complete(_ request: CompleteCheckout, in workflow: any WorkflowContext) async throws -> Checkout {
    let intent: Intent
    do {
      intent = try await workflow.begin { try begin(request, in: $0) }
    } catch {
      await payments.reportRefusals(in: workflow)
      throw error
    }
    var payment: PaymentID? = intent.payment
    // An intent that an upgrade made out of a stored reply does not name its payment.
    if payment == nil, !intent.isOwn {
      payment = try await workflow.read { try CheckoutTable($0).get(request.checkoutId).paymentUnderWay }
    }
    let watching = CompletionWatch(base: workflow, checkout: request.checkoutId)
    if let id = payment {
      let step: PaymentStep = if intent.isOwn, let method = request.payment { .confirm(method) } else { .resume }
      let outcome =
        if let begun = intent.begun { try await begun.confirm(watching) } else {
          try await payments.advance(id, by: step, in: workflow)
        }
      if let reason = outcome.declineReason, intent.isOwn { throw CheckoutError.paymentDeclined(reason: reason) }
    }
    if let reply = watching.reply { return reply }
    return try await workflow.read { try desk.reply(for: request.checkoutId, in: $0) }
  }

  /// The one way from a payment to an order, whoever learned the outcome. A report that comes twice finds
  /// the checkout no longer paying, and does nothing.
  func paymentChanged(_ event: PaymentChanged, in transaction: any Transaction) throws {
    let payment = event.payment
    // Looked at before the cart is locked: a later change to an order's payment comes with that order's locks held.
    guard let cart = try CheckoutTable(transaction).cart(of: payment.checkoutId, payingBy: payment.id) else { return }
    let before = try desk.lock(payment.checkoutId, of: cart, in: transaction).session
    var session = before
    guard case .paying(let frozen, payment.id, _) = session.state else { return }
    desk.secrets.keep(event.nextAction, for: payment.id)
    switch payment.status {
    case .succeeded, .pending:
      var paid = OrderDraft.Payment(
        id: payment.id, provider: payment.provider, isPaid: payment.status == .succeeded,
        instructions: payment.instructions, dueAt: payment.dueAt)
      paid.way = payment.way
      try placeOrder(for: &session, frozen, paidBy: paid, in: transaction)
    case .declined, .canceled:
      (session.state, session.declineReason) = (.open, payment.declineReason)
      try desk.hold(frozen.basket, for: &session, as: .tentative, in: transaction)
      try desk.shortenHold(of: &session, in: frozen.basket.market, transaction)
      if session.isHoldOver(at: transaction.now) {
        try transaction.schedule(ExpireHold(checkoutId: session.id), key: session.id.rawValue, at: transaction.now)
      }
    default: session.state = .paying(frozen, payment.id, event.nextAction)
    }
    try CheckoutTable(transaction).save(session, over: before)
    CompletionWatch.saw(session)
  }

  /// Completes a checkout whose money the merchant has taken, all in this transaction.
  func completeByHand(_ checkout: CheckoutID, expecting total: Money, in transaction: any Transaction) throws {
    let request = CompleteCheckout(
      checkoutId: checkout, expectedTotal: total, payment: PaymentMethod(provider: "manual"))
    if let payment = try begin(request, isByHand: true, in: transaction).payment {
      try payments.markPaid(payment, in: transaction)
    }
  }

  /// Everything that can refuse happens here, before any money moves.
  private func begin(_ request: CompleteCheckout, isByHand: Bool = false, in transaction: any Transaction) throws
    -> Intent
  {
    var (session, basket) = try desk.reach(request.checkoutId, in: transaction)
    if session.orderID != nil || session.paymentUnderWay != nil { return Intent(payment: session.paymentUnderWay) }
    try session.requireOpen()
    let before = session
    var begun: BegunPayment?
    let quote = try desk.quote(basket, for: session, in: transaction)
    try desk.hold(quote.basket, for: &session, as: .committed, in: transaction)
    try quote.requirePayable(to: session.delivery, expecting: request.expectedTotal)

    let due: Money = request.expectedTotal - session.covered
    // The total alone would let a card that was spent meanwhile put more on the payment than the shopper saw.
    guard request.expectedAmountDue.map({ $0 == due }) ?? (due == 0 || session.covered >= before.covered) else {
      throw Problem(
        .totalChanged, field: "expectedAmountDue",
        say(
          "must be \(quote.basket.currency.format(due)) (\(due)), which is what the gift cards now leave; nothing was charged"
        ))
    }
    let frozen = CheckoutSession.Frozen(basket: quote.basket, metadata: basket.metadata)
    // The attempt, or the order, takes about as much again as the checkout.
    if transaction.client != nil { try transaction.spend(storedBytes: session.storedBytes() + frozen.storedBytes()) }
    session.declineReason = nil
    if due == 0 {
      try placeOrder(for: &session, frozen, paidBy: nil, in: transaction)
    } else {
      guard let method = request.payment else {
        throw CheckoutError.missing(
          field: "payment",
          because: session.covered == 0 ? "the total is not 0" : "the gift cards do not cover the total")
      }
      var payment = PaymentRequest(
        checkoutId: session.id, amount: due, currency: quote.basket.currency,
        email: session.delivery.email, method: method, description: quote.basket.summary,
        shippingAddress: session.delivery.shippingAddress,
        units: try transaction.client == nil ? 0 : desk.limitedUnits(in: quote.basket, for: session, in: transaction))
      payment.daysToPay = quote.basket.daysToPay
      begun = isByHand ? nil : try payments.beginToConfirm(payment, in: transaction)
      session.state = .paying(frozen, try begun?.id ?? payments.beginByHand(payment, in: transaction), nil)
      let seconds: Int = payments.secondsToPay(by: method) ?? min(Self.graceSeconds, quote.market.holdSeconds)
      try desk.extendHold(of: &session, toSeconds: seconds, in: quote.market, transaction)
    }
    try CheckoutTable(transaction).save(session, over: before)
    return Intent(payment: session.paymentUnderWay, isOwn: true, begun: begun)
  }

  /// It neither prices nor refuses: the frozen basket is what was paid for.
  private func placeOrder(
    for session: inout CheckoutSession, _ frozen: CheckoutSession.Frozen, paidBy payment: OrderDraft.Payment?,
    in transaction: any Transaction
  ) throws {
    let delivery = session.delivery
    let drafted: DraftRecord? = try DraftTable(transaction).find(forCart: session.cartID)
    let draft = OrderDraft(
      checkoutId: session.id, cartId: session.cartID, email: delivery.email, shippingAddress: delivery.shippingAddress,
      billingAddress: delivery.billingAddress, basket: frozen.basket, metadata: frozen.metadata, payment: payment,
      customerId: session.customerID, customerNote: session.note, language: session.language,
      giftCards: session.giftCards?.uses ?? [], note: drafted?.content.note)
    let order = try orders.place(draft, in: transaction)
    if var drafted {
      (drafted.status, drafted.orderID, drafted.content.sold) = (.completed, order, frozen.basket)
      try DraftTable(transaction).save(&drafted)
    }
    try desk.pricing.transferUses(of: session.cartID, to: order, in: transaction)
    session.state = .completed(frozen, order)
    if payment?.isPaid ?? true { desk.giveBackUnusedTime(of: session, in: transaction) }
    try desk.stopHoldTimer(of: &session, in: transaction)
    try transaction.publish(CheckoutCompleted(checkoutId: session.id, cartId: session.cartID, orderId: order))
  }
}
