import CoreServicesInterface
import Models
import Synchronization

/// Who handles what, by name.
final class Registry: Sendable {
  typealias JobBody = @Sendable (_ payload: JSON, any WorkflowContext) async throws -> Void

  enum Subscriber<E: Event>: Sendable {
    case inline(@Sendable (E, any Transaction) throws -> Void)
    /// Its event is stored as a job of this name.
    case durable(name: String)
  }

  private struct State {
    var lastID: Int = 0
    var handlers: [String: (id: Int, handler: any Sendable, asJob: JobBody, chore: (any Chore.Type)?)] = [:]
    var subscribers: [ObjectIdentifier: [(id: Int, subscriber: any Sendable)]] = [:]
  }

  private let state: Mutex<State> = Mutex(State())

  var names: [String] { state.withLock { Array($0.handlers.keys) } }

  /// Each does one batch, and returns whether there may be more.
  var chores: [@Sendable (any Transaction) throws -> Bool] {
    @Sendable func send<C: Chore>(_ chore: C.Type, in transaction: any Transaction) throws -> Bool {
      try transaction.send(C())
    }
    let types = state.withLock { $0.handlers.values.sorted { $0.id < $1.id }.compactMap { $0.chore } }
    return types.map { type in { try send(type, in: $0) } }
  }

  func add(_ handler: any Sendable, named name: String, chore: (any Chore.Type)? = nil, asJob: @escaping JobBody) throws
    -> Subscription
  {
    let id = try state.withLock { state in
      guard state.handlers[name] == nil else { throw WiringError("\(name) has two handlers") }
      state.lastID += 1
      state.handlers[name] = (state.lastID, handler, asJob, chore)
      return state.lastID
    }
    return Subscription { [self] in state.withLock { if $0.handlers[name]?.id == id { $0.handlers[name] = nil } } }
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

  func handler<R: Request>(for type: R.Type) throws -> RequestHandler<R> {
    guard let handler = state.withLock({ $0.handlers[R.name]?.handler }) as? RequestHandler<R> else {
      throw WiringError("\(R.name) has no handler")
    }
    return handler
  }

  func job(named name: String) throws -> JobBody {
    guard let job = state.withLock({ $0.handlers[name]?.asJob }) else { throw WiringError("\(name) has no handler") }
    return job
  }

  /// In the order in which they subscribed.
  func subscribers<E: Event>(to type: E.Type) -> [Subscriber<E>] {
    state.withLock { $0.subscribers[ObjectIdentifier(type)] ?? [] }.compactMap { $0.subscriber as? Subscriber<E> }
  }
}
