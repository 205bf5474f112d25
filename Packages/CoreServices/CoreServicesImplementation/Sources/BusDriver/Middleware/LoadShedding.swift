import CoreServicesInterface
import Models

/// Turns new requests away while the database is far behind. Refusing them here, and not at the database's queue,
/// lets a workflow that has begun finish its later steps.
struct LoadShedding: Gate {
  let database: any Database
  let longestWait: Duration?

  func admit<R: Request>(_ request: R, _ envelope: Envelope) throws {
    // A watch would miss the change that woke it, and their number is bounded anyway.
    if let longestWait, R.kind != .watch, database.backlog(ofWrites: R.kind.writes) > longestWait {
      throw Problem(.unavailable, "The shop is busy. Try again shortly.")
    }
  }
}
