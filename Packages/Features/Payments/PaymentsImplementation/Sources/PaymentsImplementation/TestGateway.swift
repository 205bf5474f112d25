import Models
import PaymentsInterface

/// Moves no money. The token says what happens, and goes into the reference, so any daemon gives the same answer.
struct TestGateway: PaymentGateway {
  private enum Script: String, CaseIterable {
    case ok, declined, action
  }

  let provider: PaymentProvider = PaymentProvider(id: "test")
  /// When it is off, whatever it left open is cancelled: a live shop must not get an order from it.
  let isEnabled: Bool

  func accept(_ charge: Charge, by method: PaymentMethod) throws -> String? { try prepare(charge, by: method) }

  func prepare(_ charge: Charge, by method: PaymentMethod) throws -> String {
    guard let script = method.token.flatMap(Script.init) else {
      throw PaymentsError.unacceptable(
        field: "payment.token", reason: say("must be ok, declined or action for the provider test"))
    }
    return "\(script)_\(charge.id)"
  }

  func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) -> ChargeOutcome {
    inspect(charge, reference: reference, shopperIsBack: false)
  }

  func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) -> ChargeOutcome {
    switch isEnabled ? Script.allCases.first(where: { reference.hasPrefix($0.rawValue) }) : nil {
    case .ok: .succeeded
    case .declined: .declined(reason: say("The test card was declined."))
    case .action: shopperIsBack ? .succeeded : .requiresAction(NextAction(type: .confirm, clientSecret: "test"))
    case nil: .canceled
    }
  }

  func cancel(_ charge: Charge, reference: String) -> ChargeOutcome {
    let outcome = inspect(charge, reference: reference, shopperIsBack: false)
    return outcome == .succeeded ? outcome : .canceled
  }

  func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) -> RefundOutcome {
    RefundOutcome(status: .succeeded)
  }
}
