import CoreServicesInterface
import Models
import PaymentsInterface

/// The alert about payments that their provider does not know. A wrong key loses them all at once, so they share one.
struct MissingPayments {
  private static let alertKind: String = "paymentMissing"

  let provider: ProviderID
  let transaction: any Transaction

  func add(_ id: PaymentID, cause: String) throws {
    var attempt: Attempt = try AttemptTable(transaction).get(id, locking: true)
    guard attempt.isAwaited else { return }
    attempt.isMissing = true
    try AttemptTable(transaction).update(attempt)
    try lock()
    try transaction.raise(
      Alert(
        kind: Self.alertKind, subject: provider.rawValue,
        summary: say("The provider \(provider) does not know \(id), and perhaps other payments under way. \(cause)"),
        advice:
          say("Money may still arrive, so they are kept. Start the daemon with the key of the account that took them.")
          + " "
          + say("Or look each up in that account, and then give the payment up or cancel its order."),
        link: AdminPaymentsScreen(status: attempt.status).url))
  }

  func clearAlertIfNoneIsLeft() throws {
    try lock()
    guard try !AttemptTable(transaction).hasMissing(at: provider) else { return }
    try transaction.clearAlert(kind: Self.alertKind, subject: provider.rawValue)
  }

  /// Otherwise the last two to be found could each see the other still missing.
  private func lock() throws { try transaction.database.lock("missing payments of \(provider)") }
}
