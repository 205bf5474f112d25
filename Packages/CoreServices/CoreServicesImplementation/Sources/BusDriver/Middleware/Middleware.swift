import CoreServicesInterface
import Models

/// A request on its way to its handler.
struct Call<R: Request>: Sendable {
  let request: R
  let envelope: Envelope
  var context: any WorkflowContext
}

/// A check that every request passes before anything is done for it.
protocol Gate: Sendable {
  func admit<R: Request>(_ request: R, _ envelope: Envelope) throws
}

/// A stage of the dispatch path, which only the requests that it concerns go through.
protocol Middleware: Sendable {
  func concerns<R: Request>(_ type: R.Type, _ envelope: Envelope) -> Bool
  func handle<R: Request>(_ call: Call<R>, next: (Call<R>) async throws -> R.Reply) async throws -> R.Reply
}

struct AccessControl: Gate {
  func admit<R: Request>(_ request: R, _ envelope: Envelope) throws { try envelope.caller.authorize(R.self) }
}

/// Holds a request that was made in Swift to the same limits as one that came as JSON.
struct Validation: Gate {
  func admit<R: Request>(_ request: R, _ envelope: Envelope) throws {
    if !envelope.isValidated, R.access != .system { try R.schema.validate(JSON(encoding: request)) }
  }
}

extension Log {
  /// Logs a request's name and outcome, and never its fields.
  func record(_ name: String, _ envelope: Envelope, since start: ContinuousClock.Instant, failure: (any Error)?) {
    let (seconds, attoseconds) = (.now - start).components
    let microseconds = seconds * 1_000_000 + attoseconds / 1_000_000_000_000
    let keyName: String? = if case .admin(_, let name, _) = envelope.caller, !name.isEmpty { name } else { nil }
    let problem = failure.map(Problem.init(reporting:))
    let cause = problem?.status ?? 0 >= 500 ? failure.map { "\($0)" } : nil
    record(
      cause == nil ? .info : .error, name,
      [
        "outcome": problem?.code.rawValue ?? "ok", "microseconds": String(microseconds),
        "requestId": envelope.requestID,
        "adminKey": keyName, "cause": cause,
      ])
  }
}
