import CoreServicesInterface
import Models
import PaymentsInterface

/// The job that follows a refused event.
struct CheckEvents: Command {
  static let declaration: Declaration<Done> = .init(
    internal: "payment.checkEvents", "Tells the merchant if Stripe's own events are being refused.")
}

/// Notices that Stripe's events are being refused.
///
/// A bad signature proves nothing, since anyone can send one. It only prompts a look at the shop's own books, and
/// nothing that was sent is kept or shown.
struct EventWatch {
  static let advice: String =
    "Set SHOP_STRIPE_WEBHOOK_SECRET to the signing secret of this shop's endpoint, in the same mode as the key. "
    + "Check that the machine's clock is right, and that no proxy changes the body."
  private static let alertKind: String = "paymentEvents"
  /// Long enough to have learned of the payment by asking, and for its event to have come.
  private static let checkAfterSeconds: Int = 180
  private static let eventDueSeconds: Int = 60

  private let transaction: any Transaction
  private var now: Timestamp { transaction.now }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  func noteVerified() throws {
    try transaction.database.execute(
      """
      INSERT INTO payments_event_times (provider, verified_at) VALUES (\(ProviderID.stripe), \(now))
      ON CONFLICT (provider) DO UPDATE SET verified_at = excluded.verified_at
      """)
    try transaction.clearAlert(kind: Self.alertKind)
  }

  /// There is a job for each minute, so that a stream of bad events cannot keep putting the check off.
  func noteRefused() throws {
    try transaction.database.execute(
      """
      INSERT INTO payments_event_times (provider, refused_at) VALUES (\(ProviderID.stripe), \(now))
      ON CONFLICT (provider) DO UPDATE SET refused_at = excluded.refused_at
      """)
    try transaction.schedule(
      CheckEvents(), key: String(now.milliseconds / 60_000), at: now.adding(seconds: Self.checkAfterSeconds))
  }

  func hasRefused(since time: Timestamp) throws -> Bool {
    try transaction.database.row("SELECT 1 FROM payments_event_times WHERE refused_at >= \(time)") != nil
  }

  func check() throws -> Done {
    let due: Timestamp = now.adding(seconds: -Self.eventDueSeconds)
    guard let paid = try AttemptTable(transaction).lastPaid(through: .stripe, by: due),
      try transaction.database.row("SELECT 1 FROM payments_event_times WHERE verified_at >= \(paid.createdAt)") == nil
    else { return Done() }
    try transaction.raise(
      Alert(
        kind: Self.alertKind,
        summary: "Stripe's events are not getting through: since the last payment began, every one has had a bad "
          + "signature. Disputes, and refunds made in Stripe's dashboard, will be missed.",
        advice: Self.advice))
    return Done()
  }
}
