import CoreServicesInterface
import Models

/// Publishes each change by an admin key in the transaction that makes it. A replayed reply changes nothing, and is not.
struct AdminTrail: Middleware {
  func concerns<R: Request>(_ type: R.Type, _ envelope: Envelope) -> Bool {
    if case .admin = envelope.caller { R.kind.writes } else { false }
  }

  func handle<R: Request>(_ call: Call<R>, next: (Call<R>) async throws -> R.Reply) async throws -> R.Reply {
    guard case .admin(let id, let name, _) = call.envelope.caller else { return try await next(call) }
    let target = try R.route?.pathFields.first.flatMap { try JSON(encoding: call.request)[$0]?.string }
    var call = call
    call.context = AnnouncingContext(
      base: call.context,
      event: AdminChanged(keyID: id, keyName: name, message: R.name, target: target, requestID: call.envelope.requestID)
    )
    return try await next(call)
  }
}

private struct AnnouncingContext: WorkflowContext {
  let base: any WorkflowContext
  let event: AdminChanged

  func begin<Intent: Codable & Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Intent) async throws
    -> Intent
  {
    try await base.begin { transaction in
      let intent = try body(transaction)
      try transaction.publish(event)
      return intent
    }
  }

  func write<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    try await base.write(body)
  }
  func read<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    try await base.read(body)
  }
}
