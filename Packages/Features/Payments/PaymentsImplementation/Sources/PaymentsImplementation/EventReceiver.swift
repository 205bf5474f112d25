import CoreServicesInterface
import Models
import PaymentsInterface
import Synchronization

/// Takes providers' events, each of which only says which payment to read again.
final class EventReceiver: Sendable {
  /// Anyone can send a bad event, so no more than one of a provider's in this long reaches the database.
  static let secondsBetweenRefusals: Int = 5

  private let payments: PaymentsService
  private let nextRefusals: Mutex<[ProviderID: Timestamp]> = Mutex([:])

  init(payments: PaymentsService) { self.payments = payments }

  func receive(_ request: ReceivePaymentEvent, in workflow: any WorkflowContext) async throws -> Done {
    guard let gateway = try? await payments.line.providers.gateway(request.provider, in: workflow),
      payments.line.providers.isOutside(request.provider)
    else {
      throw Problem(.notFound, "This shop takes no events from the provider \(request.provider.rawValue.quoted).")
    }
    let signature: String? = request.headers?[gateway.signatureHeader.lowercased()]
    return try await receive(request.body.bytes, signature: signature, from: gateway, in: workflow)
  }

  func receiveFromStripe(_ request: ReceiveStripeEvent, in workflow: any WorkflowContext) async throws -> Done {
    guard let gateway = try? await payments.line.providers.gateway(.stripe, in: workflow) else {
      throw PaymentsError.unverifiedEvent(reason: "this shop does not use Stripe")
    }
    return try await receive(request.body.bytes, signature: request.signature, from: gateway, in: workflow)
  }

  /// Refusing with 503 makes the provider send the event again.
  private func receive(
    _ body: [UInt8], signature: String?, from gateway: any PaymentGateway, in workflow: any WorkflowContext
  ) async throws -> Done {
    let provider: ProviderID = gateway.provider.id
    let now: Timestamp = try await workflow.read { $0.now }
    let id: PaymentID?
    do {
      id = try await gateway.payment(inEvent: body, signature: signature, at: now)
    } catch let error as PaymentsError {
      if signature != nil, error != .sendsNoEvents, mayNoteRefusal(from: provider, at: now) {
        try await workflow.write { try EventWatch(of: provider, $0).noteRefused() }
      }
      throw error
    } catch {
      await payments.line.report(error, from: provider, about: nil, for: .refunds, in: workflow)
      throw PaymentsError.providerUnreachable
    }
    let attempt: Attempt? = try await workflow.write { transaction in
      let attempt: Attempt? = try id.flatMap { try AttemptTable(transaction).find($0) }
      if let id, attempt == nil { try RehearsalTable(transaction).noteEvent(about: id) }
      try EventWatch(of: provider, transaction).noteVerified()
      return attempt
    }
    guard let attempt, attempt.provider == provider else { return Done() }
    guard try await payments.catchUp(on: attempt, in: workflow) else { throw PaymentsError.providerUnreachable }
    return Done()
  }

  private func mayNoteRefusal(from provider: ProviderID, at now: Timestamp) -> Bool {
    nextRefusals.withLock { next in
      guard now >= next[provider] ?? now else { return false }
      next[provider] = now.adding(seconds: Self.secondsBetweenRefusals)
      return true
    }
  }
}
