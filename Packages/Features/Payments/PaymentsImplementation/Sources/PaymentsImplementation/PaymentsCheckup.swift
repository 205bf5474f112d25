import CoreServicesInterface
import Models
import PaymentsInterface

/// Has each outside provider try its set-up, and waits for its event about the test payment.
struct PaymentsCheckup {
  private static let waitSeconds: Int = 20

  let line: ProviderLine
  let publicURL: String
  let pause: @Sendable (Duration) async throws -> Void

  func run(_ request: CheckUpPayments, in workflow: any WorkflowContext) async throws -> [Diagnosis] {
    let start: Timestamp = try await workflow.begin { $0.now }
    try await workflow.read(line.providers.entered.refresh)
    var diagnoses: [Diagnosis] = []
    if !line.providers.isOutside(.stripe) {
      diagnoses.append(
        Diagnosis(
          "Stripe", .warning, say("Stripe is not set up."),
          advice: say(
            "To take cards, enter Stripe's keys under Shop settings, or set SHOP_STRIPE_SECRET_KEY and SHOP_STRIPE_WEBHOOK_SECRET."
          )))
    }
    for gateway in line.providers.outside {
      let provider: ProviderID = gateway.provider.id
      let id: PaymentID = try await workflow.write { transaction in
        let id: PaymentID = transaction.newID()
        try RehearsalTable(transaction).insert(id)
        return id
      }
      let rehearsal: Rehearsal = await gateway.rehearse(as: id, returnURL: publicURL)
      diagnoses += rehearsal.diagnoses
      let isProven: Bool = rehearsal.hasPaid && rehearsal.diagnoses.allSatisfy { $0.status != .failed }
      if rehearsal.acceptsKey || isProven {
        try await workflow.write { try line.noteSuccess(of: provider, for: .payments, beganPayment: isProven, in: $0) }
      }
      guard rehearsal.hasPaid else { continue }
      diagnoses.append(try await awaitEvent(from: provider, about: id, since: start, in: workflow))
    }
    return diagnoses
  }

  private func awaitEvent(
    from provider: ProviderID, about id: PaymentID, since start: Timestamp, in workflow: any WorkflowContext
  ) async throws -> Diagnosis {
    let subject: String = "\(provider.displayName)'s events"
    for second in 0...Self.waitSeconds {
      if second > 0 { try await pause(.seconds(1)) }
      if try await workflow.read({ try RehearsalTable($0).hasEvent(about: id) }) {
        return Diagnosis(subject, .ok, say("An event about the test payment arrived, and its signature is good."))
      }
    }
    let since: Timestamp = start.adding(seconds: -EventReceiver.secondsBetweenRefusals)
    if try await workflow.read({ try EventWatch(of: provider, $0).hasRefused(since: since) }) {
      return Diagnosis(
        subject, .failed, say("Events arrived, but their signatures were bad."), advice: provider.adviceOnBadSignatures)
    }
    return Diagnosis(
      subject, .failed, say("No event about the test payment arrived in \(Self.waitSeconds) seconds."),
      advice: provider.adviceOnMissingEvents(publicURL: publicURL))
  }
}
