import CoreServicesInterface
import Models
import Synchronization

/// Gives a repeated change the first reply, instead of making it again.
struct Idempotency: Middleware {
  let cryptography: any Cryptography

  func concerns<R: Request>(_ type: R.Type, _ envelope: Envelope) -> Bool {
    envelope.idempotencyKey != nil && R.kind.writes && !R.declaration.carriesSecret
  }

  func handle<R: Request>(_ call: Call<R>, next: (Call<R>) async throws -> R.Reply) async throws -> R.Reply {
    guard let key = call.envelope.idempotencyKey else { return try await next(call) }
    let context = KeyedContext(
      base: call.context, record: try record(for: call, key: key), isWorkflow: R.kind == .workflow)
    var call = call
    call.context = context
    do {
      let reply = try await next(call)
      if R.kind == .workflow, (reply as? any SecretBearing)?.holdsSecret == true {
        await context.abandon()
      } else {
        await context.finish(.replied, with: reply)
      }
      return reply
    } catch let replay as KeyedContext.Replay {
      return try replay.reply.decoded()
    } catch {
      let problem = Problem(reporting: error)
      if problem.isWorthKeeping { await context.finish(.refused, with: problem) } else { await context.abandon() }
      throw error
    }
  }

  private func record<R: Request>(for call: Call<R>, key: String) throws -> IdempotencyRecord {
    let json = try JSON(encoding: call.request)
    let scope: [JSON] =
      switch call.envelope.caller {
      case .admin(let keyID, _, _): ["admin", .string(keyID)]
      case .customer(let id, _): ["customer", .string(id.rawValue)]
      case .system: ["system"]
      case .guest: R.route?.pathFields.first.flatMap { json[$0] }.map { ["path", $0] } ?? []
      }
    // With no scope, only its length keeps one guest's key from being another's.
    if let complaint = TextRule(length: (scope.isEmpty ? 16 : 1)...255).complaint(about: key) {
      throw Problem(.invalid, field: "Idempotency-Key", complaint)
    }
    let uploads: [JSON] = (json.members ?? []).compactMap {
      if case .bytes(let bytes) = $0.value { .string(cryptography.sha256(bytes).hex) } else { nil }
    }
    return IdempotencyRecord(
      keyHash: hash(scope + [.string(key)]), fingerprint: hash([.string(R.name), json] + uploads))
  }

  private func hash(_ parts: [JSON]) -> String { cryptography.sha256(JSON.array(parts).serialized).hex }
}

/// A context whose `begin` commits the key's record along with the change.
private final class KeyedContext: WorkflowContext {
  /// Unwinds a handler whose reply is already known.
  struct Replay: Error {
    let reply: JSON
  }

  private let base: any WorkflowContext
  private let record: IdempotencyRecord
  private let isWorkflow: Bool
  /// Whether this request has an intent on record, whose outcome it must add.
  private let owesOutcome: Atomic<Bool> = Atomic(false)

  init(base: any WorkflowContext, record: IdempotencyRecord, isWorkflow: Bool) {
    self.base = base
    self.record = record
    self.isWorkflow = isWorkflow
  }

  func begin<Intent: Codable & Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Intent) async throws
    -> Intent
  {
    let result: Result<Intent, Problem> = try await base.write { [record, isWorkflow] transaction in
      if let earlier = try record.claim(in: transaction) {
        switch earlier.state {
        case .begun: return .success(try earlier.body.decoded())
        case .replied: throw Replay(reply: earlier.body)
        case .refused: throw try earlier.body.decoded(as: Problem.self)
        }
      }
      try transaction.database.perform("SAVEPOINT keyed")
      do {
        let intent = try body(transaction)
        try transaction.spend(storedBytes: record.save(isWorkflow ? .begun : .replied, intent, in: transaction))
        return .success(intent)
      } catch let refusal as any ProblemConvertible where refusal.problem.isWorthKeeping {
        try transaction.database.perform("ROLLBACK TO SAVEPOINT keyed")
        try transaction.spend(storedBytes: record.save(.refused, refusal.problem, in: transaction))
        return .failure(refusal.problem)
      }
    }
    let intent = try result.get()
    owesOutcome.store(isWorkflow, ordering: .relaxed)
    return intent
  }

  func write<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    try await base.write(body)
  }
  func read<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    try await base.read(body)
  }

  /// If this write fails the record stays begun, and a repeat reaches the same outcome from the intent.
  func finish(_ state: IdempotencyRecord.State, with outcome: some Encodable & Sendable) async {
    guard owesOutcome.load(ordering: .relaxed) else { return }
    try? await base.write { [record] transaction in
      // It is too late to refuse, so the client's next change pays for this one.
      let bytes = try record.save(state, outcome, in: transaction)
      transaction.adjust(bytes, of: 1 << 20, on: .storage, for: transaction.client)
    }
  }

  /// Lets a repeat take up the intent at once.
  func abandon() async {
    guard owesOutcome.load(ordering: .relaxed) else { return }
    try? await base.write { [record] in try record.setBusy(until: $0.now, in: $0) }
  }
}

extension Problem {
  fileprivate var isWorthKeeping: Bool { status < 500 && status != 429 }
}
