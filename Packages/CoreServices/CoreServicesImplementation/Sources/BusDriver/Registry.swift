import CoreServicesInterface
import Models
import Synchronization

/// Who handles what, by name.
final class Registry: Sendable {
  typealias JobBody = @Sendable (_ payload: JSON, any WorkflowContext) async throws -> Void

  enum Subscriber<E: Event>: Sendable {
    case inline(@Sendable (E, any Transaction) throws -> Void)
    /// Its event is stored as a job of this name, unless it is dealt with at once.
    case durable(name: String, atOnce: @Sendable (StoredEvent<E>, any Transaction) throws -> Bool)
  }

  /// As an object it is found by its request's type, with no cast to pay for.
  private final class Handler<R: Request>: Sendable {
    let handler: RequestHandler<R>

    /// With whatever intercepts it.
    let outer: Mutex<RequestHandler<R>>

    init(_ handler: RequestHandler<R>) {
      self.handler = handler
      outer = Mutex(handler)
    }
  }

  private struct State {
    var lastID: Int = 0
    var jobs: [String: (id: Int, body: JobBody, chore: (any Chore.Type)?)] = [:]
    var handlers: [ObjectIdentifier: any AnyObject & Sendable] = [:]
    var routed: Set<String> = []
    var subscribers: [ObjectIdentifier: [(id: Int, subscriber: any Sendable)]] = [:]
  }

  private let state: Mutex<State> = Mutex(State())

  var names: [String] { state.withLock { Array($0.jobs.keys) } }

  /// The requests with a route that have been given a handler.
  var routed: Set<String> { state.withLock(\.routed) }

  /// Each does one batch, and returns whether there may be more.
  var chores: [@Sendable (any Transaction) throws -> Bool] {
    @Sendable func send<C: Chore>(_ chore: C.Type, in transaction: any Transaction) throws -> Bool {
      try transaction.send(C())
    }
    let types = state.withLock { $0.jobs.values.sorted { $0.id < $1.id }.compactMap { $0.chore } }
    return types.map { type in { try send(type, in: $0) } }
  }

  func add<R: Request>(_ handler: RequestHandler<R>, chore: (any Chore.Type)?, asJob: @escaping JobBody) throws
    -> Subscription
  {
    let (key, handler) = (ObjectIdentifier(R.self), Handler(handler))
    let job = try addJob(named: R.name, chore: chore, asJob)
    state.withLock {
      $0.handlers[key] = handler
      if R.route != nil { $0.routed.insert(R.name) }
    }
    return Subscription { [self] in
      state.withLock { if $0.handlers[key] === handler { $0.handlers[key] = nil } }
      job.cancel()
    }
  }

  func addJob(named name: String, chore: (any Chore.Type)? = nil, _ body: @escaping JobBody) throws -> Subscription {
    let id = try state.withLock { state in
      guard state.jobs[name] == nil else { throw WiringError("\(name) has two handlers") }
      state.lastID += 1
      state.jobs[name] = (state.lastID, body, chore)
      return state.lastID
    }
    return Subscription { [self] in state.withLock { if $0.jobs[name]?.id == id { $0.jobs[name] = nil } } }
  }

  func add<E: Event>(_ subscriber: Subscriber<E>, to type: E.Type) -> Subscription {
    let key = ObjectIdentifier(type)
    let id = state.withLock { state in
      state.lastID += 1
      state.subscribers[key, default: []].append((state.lastID, subscriber))
      return state.lastID
    }
    return Subscription { [self] in state.withLock { $0.subscribers[key]?.removeAll { $0.id == id } } }
  }

  /// Cancelling it also takes off whatever has intercepted the request since.
  func intercept<R: Request>(_ type: R.Type, _ wrap: (RequestHandler<R>) -> RequestHandler<R>) throws -> Subscription {
    let entry: Handler<R> = try entry(for: type)
    let inner: RequestHandler<R> = entry.outer.withLock { $0 }
    let outer: RequestHandler<R> = wrap(inner)
    entry.outer.withLock { $0 = outer }
    return Subscription { entry.outer.withLock { $0 = inner } }
  }

  func handler<R: Request>(for type: R.Type) throws -> RequestHandler<R> { try entry(for: type).handler }

  func outerHandler<R: Request>(for type: R.Type) throws -> RequestHandler<R> {
    try entry(for: type).outer.withLock { $0 }
  }

  private func entry<R: Request>(for type: R.Type) throws -> Handler<R> {
    guard let handler = state.withLock({ $0.handlers[ObjectIdentifier(type)] }) else {
      throw WiringError("\(R.name) has no handler")
    }
    return unsafeDowncast(handler, to: Handler<R>.self)
  }

  func job(named name: String) throws -> JobBody {
    guard let job = state.withLock({ $0.jobs[name]?.body }) else { throw WiringError("\(name) has no handler") }
    return job
  }

  /// In the order in which they subscribed.
  func subscribers<E: Event>(to type: E.Type) -> [Subscriber<E>] {
    state.withLock { $0.subscribers[ObjectIdentifier(type)] ?? [] }.compactMap { $0.subscriber as? Subscriber<E> }
  }
}
