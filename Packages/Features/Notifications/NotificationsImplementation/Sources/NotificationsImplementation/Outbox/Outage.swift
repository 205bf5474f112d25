import CoreServicesInterface
import Models

/// A stretch in which a receiver has taken nothing.
struct Outage: Equatable {
  let beganAt: Timestamp
  var pausedUntil: Timestamp?
  var disabledAt: Timestamp?
}

/// One receiver's outage, if it has one, and the alert about it. Whoever changes them holds the feature's lock.
struct OutageBook {
  private let receiver: Receiver
  private let transaction: any Transaction

  init(of receiver: Receiver, _ transaction: any Transaction) {
    self.receiver = receiver
    self.transaction = transaction
  }

  /// A pause that is over is left out.
  func current() throws -> Outage? {
    try transaction.database.row("SELECT * FROM notifications_outages WHERE receiver = \(receiver.key)").map { row in
      let pausedUntil: Timestamp? = try row["paused_until"]
      return try Outage(
        beganAt: row["began_at"], pausedUntil: pausedUntil.flatMap { $0 > transaction.now ? $0 : nil },
        disabledAt: row["disabled_at"])
    }
  }

  /// Takes in one round of calls. Any that got through ends the outage, but a request to slow down or stop still holds.
  func record(_ attempts: [Attempt]) throws {
    let now = transaction.now
    if attempts.contains(.delivered) { try end() }
    let failures = attempts.filter(\.showsOutage)
    guard var telling = failures.first else { return }
    var outage = try current() ?? Outage(beganAt: now)
    for failure in failures {
      if case .throttled(_, let seconds) = failure {
        outage.pausedUntil = max(outage.pausedUntil ?? now, now.adding(seconds: seconds))
      }
      if case .gone = failure { (outage.disabledAt, telling) = (now, failure) }
    }
    let works = attempts.contains(.delivered) && outage == Outage(beganAt: now)
    guard !works else { return }
    try transaction.database.perform(
      """
      INSERT INTO notifications_outages (receiver, began_at, paused_until, disabled_at)
      VALUES (\(receiver.key), \(outage.beganAt), \(outage.pausedUntil), \(outage.disabledAt))
      ON CONFLICT (receiver) DO UPDATE SET paused_until = excluded.paused_until, disabled_at = excluded.disabled_at
      """)
    if let alert = receiver.alert(about: outage, lastly: telling, at: now) { try transaction.raise(alert) }
  }

  func end() throws {
    let ended = try transaction.database.execute("DELETE FROM notifications_outages WHERE receiver = \(receiver.key)")
    if ended > 0 { try transaction.clearAlert(kind: receiver.alertKind, subject: receiver.alertSubject) }
  }
}
