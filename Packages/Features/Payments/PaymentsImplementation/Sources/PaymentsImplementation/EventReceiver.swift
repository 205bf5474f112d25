import CoreServicesInterface
import Models
import PaymentsInterface
import Synchronization

/// Takes Stripe's events, each of which only says which payment to read again.
final class EventReceiver: Sendable {
  /// Anyone can send a bad event, so no more than one in this long reaches the database.
  static let secondsBetweenRefusals: Int = 5

  private let payments: PaymentsService
  private let nextRefusal: Mutex<Timestamp> = Mutex(Timestamp(milliseconds: 0))

  init(payments: PaymentsService) { self.payments = payments }

  /// Refusing with 503 makes the provider send the event again.
  func receive(_ request: ReceiveStripeEvent, in workflow: any WorkflowContext) async throws -> Done {
    guard let gateway = try? payments.line.providers.gateway(.stripe) else {
      throw PaymentsError.unverifiedEvent(reason: "this shop does not use Stripe")
    }
    let now: Timestamp = try await workflow.read { $0.now }
    let id: PaymentID?
    do {
      id = try await gateway.payment(inEvent: request.body.bytes, signature: request.signature, at: now)
    } catch let error as PaymentsError {
      if request.signature != nil, mayNoteRefusal(at: now) {
        try await workflow.write { try EventWatch($0).noteRefused() }
      }
      throw error
    } catch {
      await payments.line.report(error, from: .stripe, about: nil, for: .refunds, in: workflow)
      throw PaymentsError.providerUnreachable
    }
    let attempt: Attempt? = try await workflow.write { transaction in
      let attempt: Attempt? = try id.flatMap { try AttemptTable(transaction).find($0) }
      if let id, attempt == nil { try RehearsalTable(transaction).noteEvent(about: id) }
      try EventWatch(transaction).noteVerified()
      return attempt
    }
    guard let attempt, attempt.provider == .stripe else { return Done() }
    guard try await payments.catchUp(on: attempt, in: workflow) else { throw PaymentsError.providerUnreachable }
    return Done()
  }

  private func mayNoteRefusal(at now: Timestamp) -> Bool {
    nextRefusal.withLock { next in
      guard now >= next else { return false }
      next = now.adding(seconds: Self.secondsBetweenRefusals)
      return true
    }
  }
}

extension ProviderID {
  static let stripe: ProviderID = "stripe"
}
