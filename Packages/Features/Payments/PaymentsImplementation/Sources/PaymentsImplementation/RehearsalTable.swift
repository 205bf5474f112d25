import CoreServicesInterface
import Models

/// The test payments whose events a checkup is waiting for. They are stored, since any daemon may get the event.
struct RehearsalTable {
  private let database: any SQLConnection
  private let now: Timestamp

  init(_ transaction: any Transaction) { (database, now) = (transaction.database, transaction.now) }

  func insert(_ id: PaymentID) throws {
    try database.perform("DELETE FROM payments_rehearsals WHERE started_at < \(now.adding(seconds: -3600))")
    try database.perform("INSERT INTO payments_rehearsals (id, started_at) VALUES (\(id), \(now))")
  }

  func noteEvent(about id: PaymentID) throws {
    try database.perform("UPDATE payments_rehearsals SET heard_at = \(now) WHERE id = \(id)")
  }

  func hasEvent(about id: PaymentID) throws -> Bool {
    try database.row("SELECT 1 FROM payments_rehearsals WHERE id = \(id) AND heard_at IS NOT NULL") != nil
  }
}
