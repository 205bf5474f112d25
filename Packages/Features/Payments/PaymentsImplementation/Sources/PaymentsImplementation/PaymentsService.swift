import CoreServicesInterface
import Models
import PaymentsInterface

/// Takes each attempt from intent to outcome. No transaction is open while a provider is called.
struct PaymentsService: PaymentsUseCase {
  let line: ProviderLine
  let returnPolicy: ReturnPolicy
  let unpaidAlarm: UnpaidLimitAlarm = UnpaidLimitAlarm()

  private var providers: Providers { line.providers }

  func providers(in transaction: any Transaction) throws -> [PaymentProvider] {
    try providers.offered(manual: providers.manualSettings(in: transaction)).map(\.provider)
  }

  func secondsToPay(by method: PaymentMethod) -> Int? {
    (try? providers.gateway(method.provider))?.secondsToPay(by: method)
  }

  func list(_ request: ListPayments, in transaction: any Transaction) throws -> Page<Payment> {
    try AttemptTable(transaction).page(status: request.status, Paging(cursor: request.cursor, limit: request.limit))
  }

  func begin(_ request: PaymentRequest, in transaction: any Transaction) throws -> PaymentID {
    try newAttempt(for: request, in: transaction).id
  }

  func beginToConfirm(_ request: PaymentRequest, in transaction: any Transaction) throws -> BegunPayment {
    let attempt = try newAttempt(for: request, in: transaction)
    if attempt.reference != nil { try line.spend(calls: 1, to: attempt.provider, in: transaction) }
    return BegunPayment(id: attempt.id) { try await confirm(attempt, by: request.method, in: $0).reply }
  }

  private func newAttempt(for request: PaymentRequest, in transaction: any Transaction) throws -> Attempt {
    let (provider, manual) = (request.method.provider, try providers.manualSettings(in: transaction))
    let offered = providers.offered(manual: manual, onInvoice: request.daysToPay != nil)
    guard let gateway = offered.first(where: { $0.provider.id == provider }) else {
      throw PaymentsError.unknownProvider(provider, offered: offered.map(\.provider.id))
    }
    try returnPolicy.check(request.method.returnUrl)
    let charge = Charge(
      id: transaction.newID(), amount: request.amount, currency: request.currency, email: request.email,
      description: request.description, shippingAddress: request.shippingAddress)
    var attempt = Attempt(
      charge: charge, checkoutID: request.checkoutId, provider: provider,
      reference: try gateway.accept(charge, by: request.method), createdAt: transaction.now, orderID: request.orderId)
    // Paid for now, since a refusal after the intent would strand the attempt.
    try line.spend(calls: 2, to: provider, in: transaction)
    if let way = attempt.way {
      // The merchant has chosen whom to trust with an invoice.
      if way != .invoice {
        try UnpaidOrders(transaction).add(charge.id, units: request.units, within: manual, alarm: unpaidAlarm)
      }
      let hasTold: Bool = manual.iban != nil && manual.instructions == Providers.usualInstructions
      attempt.instructions =
        way == .cash
        ? say("You pay when you get the goods.")
        : hasTold ? say("Please quote your order number.") : manual.instructions
      let seconds: Int = way == .invoice ? (request.daysToPay ?? 0) * 86_400 : manual.cancelAfterSeconds
      attempt.dueAt = seconds == 0 || request.orderId != nil ? nil : transaction.now.adding(seconds: seconds)
    }
    try AttemptTable(transaction).insert(attempt)
    try follow(attempt, in: transaction)
    return attempt
  }

  func nextAction(for id: PaymentID, in workflow: any WorkflowContext) async throws -> NextAction? {
    let attempt: Attempt = try await workflow.read { try AttemptTable($0).get(id) }
    guard case .requiresAction(let action) = await look(at: attempt, shopperIsBack: false, in: workflow) else {
      return nil
    }
    return action
  }

  func reportRefusals(in workflow: any WorkflowContext) async { await unpaidAlarm.raiseIfDue(in: workflow) }

  func advance(_ id: PaymentID, by step: PaymentStep, in workflow: any WorkflowContext) async throws -> Payment {
    let attempt = try await workflow.read { transaction in
      let attempt: Attempt = try AttemptTable(transaction).get(id)
      if !attempt.isSettled, attempt.reference != nil {
        try line.spend(calls: 1, to: attempt.provider, in: transaction)
      }
      return attempt
    }
    guard !attempt.isSettled else { return attempt.reply }
    return switch step {
    // A repeat needs the action again, and its secret is not stored.
    case .confirm where attempt.status == .requiresAction:
      try await inspect(attempt, shopperIsBack: false, in: workflow).reply
    case .confirm(let method): try await confirm(attempt, by: method, in: workflow).reply
    case .resume: try await inspect(attempt, shopperIsBack: attempt.status == .requiresAction, in: workflow).reply
    case .cancel: try await cancel(attempt, in: workflow).reply
    }
  }

  func cancelSoon(_ id: PaymentID, in workflow: any WorkflowContext) async throws {
    try await workflow.write { transaction in
      guard try !AttemptTable(transaction).get(id, locking: true).isBeingCanceled,
        try change(id, in: transaction, { $0.beginCanceling() }).isUnderWay
      else { return }
      try transaction.schedule(RecoverPayment(paymentId: id), key: id.rawValue, at: transaction.now)
    }
  }

  /// The provider is asked first, since the money may have come.
  func giveUp(_ request: GiveUpPayment, in workflow: any WorkflowContext) async throws -> Payment {
    let id: PaymentID = try await workflow.begin { transaction in
      guard let attempt = try AttemptTable(transaction).find(request.paymentId) else {
        throw Problem(.notFound, say("There is no such payment."))
      }
      guard attempt.mayBeGivenUp else {
        let hint: String = attempt.status == .pending ? " Cancel its order instead." : ""
        throw Problem(.invalidState, say("The payment is \(attempt.status).\(hint)"))
      }
      return attempt.id
    }
    _ = try await advance(id, by: .cancel, in: workflow)
    return try await workflow.write { try change(id, in: $0) { $0.giveUp() }.reply }
  }

  func recover(_ job: RecoverPayment, in workflow: any WorkflowContext) async throws -> Done {
    var attempt = try await workflow.read { try AttemptTable($0).get(job.paymentId) }
    guard !attempt.isSettled || attempt.isGivenUp,
      try await line.admit(
        job, key: attempt.id.rawValue, reads: attempt.isBeingCanceled || attempt.isAbandoned ? 2 : 1,
        of: attempt.provider, isUrgent: attempt.isUrgent, in: workflow)
    else { return Done() }
    var isStranded = attempt.reference == nil
    if let outcome = await look(at: attempt, shopperIsBack: false, in: workflow) {
      attempt = try await record(outcome, of: attempt, in: workflow)
      isStranded = outcome == .unconfirmed
    }
    // Whoever began a stranded attempt is gone. Cancelling makes sure that it is never confirmed.
    if attempt.isGivenUp || (!attempt.isSettled && (isStranded || attempt.isBeingCanceled || attempt.isAbandoned)) {
      _ = try await cancel(attempt, in: workflow)
    }
    try await workflow.write { try follow(AttemptTable($0).get(job.paymentId, locking: true), in: $0) }
    return Done()
  }

  private func confirm(_ attempt: Attempt, by method: PaymentMethod, in workflow: any WorkflowContext) async throws
    -> Attempt
  {
    var attempt = attempt
    let charge = attempt.charge
    if attempt.reference == nil {
      let (prepared, failure) = await prepare(attempt, by: method, in: workflow)
      attempt = try await workflow.write { transaction in
        let attempt: Attempt = try change(charge.id, in: transaction) { attempt in
          guard attempt.reference == nil, !attempt.isSettled else { return }
          attempt.reference = prepared
          if let failure { attempt.apply(.declined(reason: say("\(failure) Nothing was charged."))) }
        }
        if prepared != nil {
          try line.noteSuccess(of: attempt.provider, for: .payments, beganPayment: true, in: transaction)
        }
        return attempt
      }
    }
    guard attempt.status == .open, !attempt.isBeingCanceled, let reference = attempt.reference,
      let outcome = await line.call(
        attempt, in: workflow, { try await $0.confirm(charge, by: method, reference: reference) })
    else { return attempt }
    return try await record(outcome, of: attempt, in: workflow)
  }

  /// Returns the provider's name for the payment, or else what to tell the shopper.
  private func prepare(_ attempt: Attempt, by method: PaymentMethod, in workflow: any WorkflowContext) async -> (
    reference: String?, failure: String?
  ) {
    do {
      return (try await providers.gateway(attempt.provider, in: workflow).prepare(attempt.charge, by: method), nil)
    } catch PaymentsError.unacceptable(let field, let reason) {
      return (nil, say("The \(field) \(reason)"))
    } catch {
      await line.report(error, from: attempt.provider, about: attempt.id, for: .payments, in: workflow)
      return switch error as? GatewayError {
      case .chargeRefused(_, let reason): (nil, reason)
      case .keyRefused, .paymentMissing: (nil, say("The shop cannot take this payment at the moment."))
      case .busy, nil: (nil, say("The payment provider could not be reached."))
      }
    }
  }

  /// How the provider says that an attempt stands, if it says.
  func look(at attempt: Attempt, shopperIsBack: Bool, in workflow: any WorkflowContext) async -> ChargeOutcome? {
    guard let reference = attempt.reference else { return nil }
    return await line.call(attempt, in: workflow) {
      try await $0.inspect(attempt.charge, reference: reference, shopperIsBack: shopperIsBack)
    }
  }

  private func inspect(_ attempt: Attempt, shopperIsBack: Bool, in workflow: any WorkflowContext) async throws
    -> Attempt
  {
    guard let outcome = await look(at: attempt, shopperIsBack: shopperIsBack, in: workflow) else { return attempt }
    return try await record(outcome, of: attempt, in: workflow)
  }

  /// A pending attempt has an order, and only that order's cancellation can stop it.
  private func cancel(_ known: Attempt, in workflow: any WorkflowContext) async throws -> Attempt {
    let attempt = try await workflow.write { try change(known.id, in: $0) { $0.beginCanceling() } }
    guard attempt.isUnderWay || attempt.isGivenUp || (attempt.status == .pending && attempt.isAbandoned),
      let reference = attempt.reference,
      let outcome = await line.call(
        attempt, in: workflow, { try await $0.cancel(attempt.charge, reference: reference) })
    else { return attempt }
    return try await workflow.write { try change(attempt.id, in: $0) { $0.apply(outcome, answersCancel: true) } }
  }

  func record(_ outcome: ChargeOutcome, of attempt: Attempt, in workflow: any WorkflowContext) async throws -> Attempt {
    let nextAction: NextAction? = if case .requiresAction(let action) = outcome { action } else { nil }
    return try await workflow.write { transaction in
      let attempt: Attempt = try change(attempt.id, nextAction: nextAction, in: transaction) { $0.apply(outcome) }
      try line.noteSuccess(of: attempt.provider, for: .payments, in: transaction)
      return attempt
    }
  }

  /// Locks an attempt, edits it, and tells everyone of a new status.
  @discardableResult
  func change(
    _ id: PaymentID, nextAction: NextAction? = nil, in transaction: any Transaction, _ edit: (inout Attempt) -> Void
  ) throws -> Attempt {
    let before = try AttemptTable(transaction).get(id, locking: true)
    var attempt = before
    edit(&attempt)
    if !attempt.isAwaited { attempt.isMissing = false }
    let hasMoved = attempt.status != before.status
    if hasMoved, attempt.status == .succeeded, providers.isOutside(attempt.provider) {
      attempt.paidAt = transaction.now
    }
    if attempt != before { try AttemptTable(transaction).update(attempt) }
    if hasMoved || attempt.isUrgent != before.isUrgent { try follow(attempt, in: transaction) }
    if hasMoved, attempt.isSettled, attempt.provider == .manual { try UnpaidOrders(transaction).remove(id) }
    // One challenge can follow another with no change of status.
    if hasMoved || (attempt.status == .requiresAction && nextAction != nil) {
      try transaction.publish(PaymentChanged(payment: attempt.reply, nextAction: nextAction))
    }
    if hasMoved, attempt.status == .succeeded, attempt.isAbandoned {
      _ = try ReturnLateMoney(paymentId: id).run(in: transaction)
    }
    if before.isMissing, !attempt.isMissing {
      try MissingPayments(provider: attempt.provider, transaction: transaction).clearAlertIfNoneIsLeft()
    }
    return attempt
  }

  private func follow(_ attempt: Attempt, in transaction: any Transaction) throws {
    guard let time = attempt.nextLook(after: transaction.now, random: transaction.random) else {
      return try transaction.unschedule(RecoverPayment.self, key: attempt.id.rawValue)
    }
    try transaction.schedule(RecoverPayment(paymentId: attempt.id), key: attempt.id.rawValue, at: time)
  }
}
