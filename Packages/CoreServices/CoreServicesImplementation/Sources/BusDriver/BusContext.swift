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
  private let bus: Bus
  private let envelope: Envelope
  let database: any SQLConnection
  let now: Timestamp

  init(bus: Bus, database: any SQLConnection, envelope: Envelope, now: Timestamp? = nil) {
    self.bus = bus
    self.database = database
    self.envelope = envelope
    self.now = now ?? bus.clock.now
  }

  var random: any RandomSource { bus.random }
  var caller: Caller { envelope.caller }
  var pass: String? { envelope.pass }
  var client: String? { envelope.limitedClient }
  private var jobs: JobTable { JobTable(database: database, now: now) }

  func send<R: Request>(_ request: R) throws -> R.Reply {
    guard case .transactional(let handler) = try bus.registry.handler(for: R.self) else {
      throw WiringError("\(R.name) is a workflow, and cannot run inside a transaction; schedule it")
    }
    return try handler(request, self)
  }

  func publish<E: Event>(_ event: E) throws -> Bool {
    let subscribers = bus.registry.subscribers(to: E.self)
    lazy var stored = StoredEvent(id: String(newID(EventID.self).rawValue.dropFirst()), occurredAt: now, event: event)
    for subscriber in subscribers {
      switch subscriber {
      case .inline(let receive): try receive(event, self)
      case .durable(let name, let atOnce):
        // As a job would, it acts for the shop and not for the publisher's caller.
        let isDone = try TentativeConnection.attempt(on: database) {
          try atOnce(stored, BusTransaction(bus: bus, database: $0, envelope: Envelope(caller: .system), now: now))
        }
        if !isDone { try jobs.put(name: name, key: stored.id, payload: stored, runAt: now) }
      }
    }
    return !subscribers.isEmpty
  }

  func schedule<R: Request>(_ job: R, key: String, at time: Timestamp) throws {
    try jobs.put(name: R.name, key: key, payload: job, runAt: time)
  }

  func spend(_ part: Int, of whole: Int, on limit: RateLimit) throws {
    try bus.limiter.spend(part, of: whole, on: limit, for: client, at: now)
  }

  func adjust(_ part: Int, of whole: Int, on limit: RateLimit, for client: String?) {
    try? bus.limiter.spend(part, of: whole, on: limit, for: client, at: now, evenBeyondLimit: true)
  }

  func unschedule<R: Request>(_ type: R.Type, key: String) throws { try jobs.remove(name: R.name, key: key) }
}

/// Without its underscore, it is the id of a stored event.
private struct EventID: RandomID {
  static let prefix: String = ""
  static let startsWithTime: Bool = true
  let rawValue: String
}
