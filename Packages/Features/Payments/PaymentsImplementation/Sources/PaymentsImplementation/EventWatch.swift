import CoreServicesInterface
import Models
import PaymentsInterface

/// The job that follows a refused event.
struct CheckEvents: Command {
  static let declaration: Declaration<Done> = .init(
    internal: "payment.checkEvents", "Tells the merchant if a provider's own events are being refused.")

  /// A job that was stored without one is about Stripe.
  var provider: ProviderID?

  func run(in transaction: any Transaction) throws -> Done {
    try EventWatch(of: provider ?? .stripe, transaction).check()
  }
}

/// Notices that a provider's events are being refused.
///
/// A bad signature proves nothing, since anyone can send one. It only prompts a look at the shop's own books, and
/// nothing that was sent is kept or shown.
struct EventWatch {
  private static let alertKind: String = "paymentEvents"
  /// Long enough to have learned of the payment by asking, and for its event to have come.
  private static let checkAfterSeconds: Int = 180
  private static let eventDueSeconds: Int = 60

  private let provider: ProviderID
  private let transaction: any Transaction
  private var now: Timestamp { transaction.now }
  /// Stripe's alert has its kind alone as its id.
  private var alertSubject: String? { provider == .stripe ? nil : provider.rawValue }

  init(of provider: ProviderID, _ transaction: any Transaction) {
    self.provider = provider
    self.transaction = transaction
  }

  func noteVerified() throws {
    try transaction.database.perform(
      """
      INSERT INTO payments_event_times (provider, verified_at) VALUES (\(provider), \(now))
      ON CONFLICT (provider) DO UPDATE SET verified_at = excluded.verified_at
      """)
    try transaction.clearAlert(kind: Self.alertKind, subject: alertSubject)
  }

  /// There is a job for each minute, so that a stream of bad events cannot keep putting the check off.
  func noteRefused() throws {
    try transaction.database.perform(
      """
      INSERT INTO payments_event_times (provider, refused_at) VALUES (\(provider), \(now))
      ON CONFLICT (provider) DO UPDATE SET refused_at = excluded.refused_at
      """)
    try transaction.schedule(
      CheckEvents(provider: provider), key: "\(provider) \(now.milliseconds / 60_000)",
      at: now.adding(seconds: Self.checkAfterSeconds))
  }

  func hasRefused(since time: Timestamp) throws -> Bool {
    try transaction.database.row(
      "SELECT 1 FROM payments_event_times WHERE provider = \(provider) AND refused_at >= \(time)") != nil
  }

  func check() throws -> Done {
    let due: Timestamp = now.adding(seconds: -Self.eventDueSeconds)
    guard let paid = try AttemptTable(transaction).lastPaid(through: provider, by: due),
      try transaction.database.row(
        "SELECT 1 FROM payments_event_times WHERE provider = \(provider) AND verified_at >= \(paid.createdAt)") == nil
    else { return Done() }
    let name: String = provider.displayName
    try transaction.raise(
      Alert(
        kind: Self.alertKind, subject: alertSubject,
        summary: say("\(name)'s events are not getting through.") + " "
          + say("Since the last payment began, every one has had a bad signature.") + " "
          + say("Disputes, and refunds made in \(name)'s dashboard, will be missed."),
        advice: provider.adviceOnBadSignatures))
    return Done()
  }
}
