import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import PaymentsInterface
import PricingInterface

/// Stopping. Stock is let go only once the provider has confirmed that no money can still come.
struct CancellationService {
  /// A payment's end wakes the job at once, so this is only a safety net.
  private static let retrySeconds: Int = 60

  let desk: CheckoutDesk
  let payments: any PaymentsUseCase

  func cancelPayment(_ request: CancelCheckoutPayment, in workflow: any WorkflowContext) async throws -> Checkout {
    try await stopPayment(of: request.checkoutId, in: workflow)
    return try await workflow.read { try desk.reply(for: request.checkoutId, in: $0) }
  }

  func cancel(_ request: CancelCheckout, in workflow: any WorkflowContext) async throws -> Checkout {
    try await stopPayment(of: request.checkoutId, in: workflow)
    return try await workflow.write { transaction in
      var (session, basket) = try desk.reach(request.checkoutId, in: transaction)
      try desk.cancel(&session, of: basket, isCharged: true, in: transaction)
      return try desk.reply(for: session.id, in: transaction)
    }
  }

  func cartGivenUp(_ event: CartGivenUp, in transaction: any Transaction) throws {
    guard let id = try CheckoutTable(transaction).live(for: event.cartId)?.id else { return }
    var (session, basket) = try desk.lock(id, in: transaction)

    try desk.cancel(&session, of: basket, in: transaction)
  }

  /// It never calls the provider, so one that is down keeps no other hold from lapsing.
  func expireHold(_ job: ExpireHold, in workflow: any WorkflowContext) async throws -> Done {
    guard let payment = try await workflow.write({ try lapse(job, in: $0) }) else { return Done() }
    try await payments.cancelSoon(payment, in: workflow)
    return Done()
  }

  /// Releases a hold whose time is up, unless a payment stands in the way; then it returns that payment.
  private func lapse(_ job: ExpireHold, in transaction: any Transaction) throws -> PaymentID? {
    var session = try desk.lock(job.checkoutId, in: transaction).session
    guard let expiry = session.holdExpiresAt else { return nil }
    guard session.isHoldOver(at: transaction.now) else {
      try transaction.schedule(job, key: session.id.rawValue, at: expiry)
      return nil
    }
    if let payment = session.paymentUnderWay {
      try transaction.schedule(job, key: session.id.rawValue, at: transaction.now.adding(seconds: Self.retrySeconds))
      return payment
    }
    try desk.releaseHold(of: &session, in: transaction)
    try CheckoutTable(transaction).save(session)
    return nil
  }

  private func stopPayment(of id: CheckoutID, in workflow: any WorkflowContext) async throws {
    guard let payment = try await workflow.begin({ try desk.reach(id, in: $0).session.paymentUnderWay }) else { return }
    let status = try await payments.advance(payment, by: .cancel, in: workflow).status
    if status == .open || status == .requiresAction { throw CheckoutError.providerUnreachable }
  }
}
