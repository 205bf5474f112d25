import Models
import Synchronization

/// The actions that hold a secret, which are kept in this daemon's memory alone. One that is lost is read from the
/// provider again, by the next `checkout.complete` or by the payment's job.
final class SecretActions: Sendable {
  /// Another daemon may be the one that sees a payment end, so this is what bounds them.
  private static let capacity: Int = 10_000

  private let actions: Mutex<[PaymentID: NextAction]> = Mutex([:])

  /// Replaces what is known of a payment's action.
  func keep(_ action: NextAction?, for payment: PaymentID) {
    actions.withLock { actions in
      actions[payment] = nil
      guard let action, action != action.withoutSecrets else { return }
      if actions.count >= Self.capacity { _ = actions.popFirst() }
      actions[payment] = action
    }
  }

  func restore(to session: inout CheckoutSession) {
    guard case .paying(let frozen, let payment, let stored?) = session.state,
      let whole = actions.withLock({ $0[payment] }), whole.withoutSecrets == stored
    else { return }
    session.state = .paying(frozen, payment, whole)
  }
}
