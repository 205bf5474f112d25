import ClientTurns
import CoreServicesInterface
import Models

/// The message bus: a registry of handlers, and the one path that every request from outside takes to them.
public final class Bus: MessageBus {
  let database: any Database
  let clock: any WallClock
  let random: any RandomSource
  let log: any Log
  let registry: Registry = Registry()
  let limiter: RateLimiter = RateLimiter()
  /// For transactions, so that one client cannot put the database far enough behind for others to be refused.
  let turns: Turns = Turns(atOnce: 8)
  private let gates: [any Gate]
  private let middleware: [any Middleware]

  /// - Parameter longestWait: How far behind the database may be before requests are refused; `nil` is any amount.
  public init(
    database: any Database, clock: any WallClock, random: any RandomSource, cryptography: any Cryptography,
    log: any Log,
    longestWait: Duration? = nil
  ) {
    self.database = database
    self.clock = clock
    self.random = random
    self.log = log
    gates = [AccessControl(), LoadShedding(database: database, longestWait: longestWait), Validation()]
    middleware = [RateLimiting(limiter: limiter, clock: clock), Idempotency(cryptography: cryptography), AdminTrail()]
  }

  public var sender: any MessageSender { WeakSender(bus: self) }

  public func register<R: Request>(_ type: R.Type, _ handler: RequestHandler<R>) throws -> Subscription {
    // The first cast of a type is slow, so most are spared it.
    let chore = R.Reply.self == Bool.self ? type as? any Chore.Type : nil
    return try registry.add(handler, chore: chore) { payload, context in
      _ = try await handler.run(payload.decoded(), in: context)
    }
  }

  public func intercept<R: Request>(_ type: R.Type, _ wrap: (RequestHandler<R>) -> RequestHandler<R>) throws
    -> Subscription
  {
    try registry.intercept(type, wrap)
  }

  public func subscribe<E: Event>(
    to type: E.Type, _ subscriber: @escaping @Sendable (E, any Transaction) throws -> Void
  ) -> Subscription {
    registry.add(.inline(subscriber), to: type)
  }

  public func subscribe<E: Event>(
    to type: E.Type, durablyAs name: String,
    _ subscriber: @escaping @Sendable (StoredEvent<E>, any WorkflowContext) async throws -> Void
  ) throws -> Subscription {
    try subscribe(to: type, durablyAs: name, atOnce: { _, _ in false }, otherwise: subscriber)
  }

  public func subscribe<E: Event>(
    to type: E.Type, durablyAs name: String,
    atOnce: @escaping @Sendable (StoredEvent<E>, any Transaction) throws -> Bool,
    otherwise subscriber: @escaping @Sendable (StoredEvent<E>, any WorkflowContext) async throws -> Void
  ) throws -> Subscription {
    let job = try registry.addJob(named: name) { payload, context in
      try await subscriber(payload.decoded(), context)
    }
    let subscription = registry.add(.durable(name: name, atOnce: atOnce), to: type)
    return Subscription {
      subscription.cancel()
      job.cancel()
    }
  }

  public func send<R: Request>(_ request: R, _ envelope: Envelope) async throws(Problem) -> R.Reply {
    let start = ContinuousClock.now
    do {
      for gate in gates { try gate.admit(request, envelope) }
      let call = Call(request: request, envelope: envelope, context: BusContext(bus: self, envelope: envelope))
      let reply = try await dispatch(call, from: 0)
      log.record(R.name, envelope, since: start, failure: nil)
      return reply
    } catch {
      log.record(R.name, envelope, since: start, failure: error)
      var problem = Problem(reporting: error)
      problem.requestId = envelope.requestID
      throw problem
    }
  }

  /// Transactions on behalf of a caller, for work that is not a request.
  public func context(for caller: Caller) -> any WorkflowContext {
    BusContext(bus: self, envelope: Envelope(caller: caller))
  }

  /// The same, with a client whose limits they count against.
  public func context(in envelope: Envelope) -> any WorkflowContext { BusContext(bus: self, envelope: envelope) }

  private func dispatch<R: Request>(_ call: Call<R>, from first: Int) async throws -> R.Reply {
    guard let index = middleware[first...].firstIndex(where: { $0.concerns(R.self, call.envelope) }) else {
      return try await registry.outerHandler(for: R.self).run(call.request, in: call.context)
    }
    return try await middleware[index].handle(call) { try await dispatch($0, from: index + 1) }
  }
}

private struct WeakSender: MessageSender {
  weak var bus: Bus?

  func send<R: Request>(_ request: R, _ envelope: Envelope) async throws(Problem) -> R.Reply {
    guard let bus else { throw Problem(.unavailable, "The shop has stopped.") }
    return try await bus.send(request, envelope)
  }
}

extension RequestHandler {
  /// A command is a workflow whose intent is the whole change.
  fileprivate func run(_ request: R, in context: any WorkflowContext) async throws -> R.Reply {
    switch self {
    case .transactional(let handler) where R.kind.writes: try await context.begin { try handler(request, $0) }
    case .transactional(let handler): try await context.read { try handler(request, $0) }
    case .stepwise(let handler): try await handler(request, context)
    }
  }
}

/// A mistake in how the features were put together.
struct WiringError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
