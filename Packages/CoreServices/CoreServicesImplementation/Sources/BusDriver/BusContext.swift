import ClientTurns
import CoreServicesInterface
import Models

/// Opens transactions for one caller.
struct BusContext: WorkflowContext {
  let bus: Bus
  let envelope: Envelope

  func begin<Intent: Codable & Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Intent) async throws
    -> Intent
  {
    try await write(body)
  }

  func write<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    try await bus.turns.take(for: envelope.limitedClient) {
      try await bus.database.write { try body(BusTransaction(bus: bus, database: $0, envelope: envelope)) }
    }
  }

  func read<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    try await bus.turns.take(for: envelope.limitedClient) {
      try await bus.database.read { try body(BusTransaction(bus: bus, database: $0, envelope: envelope)) }
    }
  }
}

private final class BusTransaction: Transaction {
  private let registry: Registry
  private let limiter: RateLimiter
  private let envelope: Envelope
  let database: any SQLConnection
  let now: Timestamp
  let random: any RandomSource

  init(bus: Bus, database: any SQLConnection, envelope: Envelope) {
    registry = bus.registry
    limiter = bus.limiter
    self.database = database
    self.envelope = envelope
    now = bus.clock.now
    random = bus.random
  }

  var caller: Caller { envelope.caller }
  var client: String? { envelope.limitedClient }
  private var jobs: JobTable { JobTable(database: database, now: now) }

  func send<R: Request>(_ request: R) throws -> R.Reply {
    guard case .transactional(let handler) = try registry.handler(for: R.self) else {
      throw WiringError("\(R.name) is a workflow, and cannot run inside a transaction; schedule it")
    }
    return try handler(request, self)
  }

  func publish<E: Event>(_ event: E) throws -> Bool {
    let subscribers = registry.subscribers(to: E.self)
    lazy var stored = StoredEvent(id: random.bytes(16).hex, occurredAt: now, event: event)
    for subscriber in subscribers {
      switch subscriber {
      case .inline(let receive): try receive(event, self)
      case .durable(let name): try jobs.put(name: name, key: stored.id, payload: stored, runAt: now)
      }
    }
    return !subscribers.isEmpty
  }

  func schedule<R: Request>(_ job: R, key: String, at time: Timestamp) throws {
    try jobs.put(name: R.name, key: key, payload: job, runAt: time)
  }

  func spend(_ part: Int, of whole: Int, on limit: RateLimit) throws {
    try limiter.spend(part, of: whole, on: limit, for: client, at: now)
  }

  func adjust(_ part: Int, of whole: Int, on limit: RateLimit, for client: String?) {
    try? limiter.spend(part, of: whole, on: limit, for: client, at: now, evenBeyondLimit: true)
  }

  func unschedule<R: Request>(_ type: R.Type, key: String) throws { try jobs.remove(name: R.name, key: key) }
}
