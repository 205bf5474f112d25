import CoreServicesInterface
import Models
import PaymentsInterface

/// The way to the providers. It paces the calls, and tells the merchant of the failures that only they can mend.
struct ProviderLine {
  /// What a call is for. A restricted key may be good for one and not the other, so each has its own alert.
  enum Purpose: String {
    case payments = "paymentKey"
    case refunds = "refundKey"
  }

  private static let refusalKind: String = "paymentRefused"

  let providers: Providers
  let log: any Log
  private let budget: ReadBudget = ReadBudget()

  /// Returns `nil` when the outcome is unknown.
  func call<Answer>(
    _ attempt: Attempt, for purpose: Purpose = .payments, in workflow: any WorkflowContext,
    _ question: (any PaymentGateway) async throws -> Answer
  ) async -> Answer? {
    do {
      return try await question(providers.gateway(attempt.provider, in: workflow))
    } catch {
      await report(error, from: attempt.provider, about: attempt.id, for: purpose, in: workflow)
      return nil
    }
  }

  func report(
    _ error: any Error, from provider: ProviderID, about id: PaymentID?, for purpose: Purpose,
    in workflow: any WorkflowContext
  ) async {
    let known: GatewayError? = error as? GatewayError
    log.record(
      .warning, known == nil ? "The payment provider did not answer" : "The payment provider refused",
      ["paymentId": id?.rawValue, "cause": "\(error)"])
    let alert: Alert
    switch known {
    case nil: return
    case .busy(let seconds):
      guard let now = try? await workflow.read({ $0.now }) else { return }
      return budget.pause(provider, until: now.adding(seconds: min(max(seconds ?? 5, 1), 300)))
    case .paymentMissing(let cause):
      guard let id else { return }
      try? await workflow.write { try MissingPayments(provider: provider, transaction: $0).add(id, cause: cause) }
      return
    case .keyRefused(let cause):
      alert = Alert(
        kind: purpose.rawValue, subject: provider.rawValue,
        summary: say("The provider \(provider) refuses the shop's key for \(String(describing: purpose)). \(cause)"),
        advice: say("Give the shop a valid key that has every permission needed, and then run the checks under Health.")
          + (purpose == .refunds ? " " + say("This goes when a refund is next made or read.") : ""),
        link: AdminPaymentsScreen().url)
    case .chargeRefused(let cause, _):
      alert = Alert(
        kind: Self.refusalKind, subject: provider.rawValue,
        summary: say("The provider \(provider) refused to begin a payment. \(cause)"),
        advice:
          say("Mend that in the provider's dashboard, whose log has the request.") + " "
          + say("This goes when a payment next begins: place a small order or, with test keys, run shopd doctor."),
        link: AdminPaymentsScreen(status: .declined).url)
    }
    // If this is lost, the next failure raises it.
    try? await workflow.write { try $0.raise(alert) }
  }

  /// Clears the alerts that an answer disproves. It comes last in its transaction.
  func noteSuccess(
    of provider: ProviderID, for purpose: Purpose, beganPayment: Bool = false, in transaction: any Transaction
  ) throws {
    guard providers.isOutside(provider) else { return }
    try transaction.clearAlert(kind: purpose.rawValue, subject: provider.rawValue)
    if beganPayment { try transaction.clearAlert(kind: Self.refusalKind, subject: provider.rawValue) }
  }

  /// Charges a shopper's request for calls that are about to be made.
  func spend(calls: Int, to provider: ProviderID, in transaction: any Transaction) throws {
    if providers.isOutside(provider) { try transaction.spend(calls, of: 1, on: .providerCalls) }
  }

  /// Takes a job's reads from the provider's budget. If they are not there, it puts the job off and returns false.
  func admit(
    _ job: some Request, key: String, reads: Int, of provider: ProviderID, isUrgent: Bool,
    in workflow: any WorkflowContext
  ) async throws -> Bool {
    guard let rate = (try? await providers.gateway(provider, in: workflow))?.readsPerSecond else { return true }
    let now: Timestamp = try await workflow.read { $0.now }
    guard let turn = budget.turn(costing: reads * 1000 / max(1, rate), at: provider, isUrgent: isUrgent, now: now)
    else { return true }
    try await workflow.write { try $0.schedule(job, key: key, at: turn) }
    return false
  }
}
