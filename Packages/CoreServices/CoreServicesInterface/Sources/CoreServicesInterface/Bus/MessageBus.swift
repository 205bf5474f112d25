import Models

/// Carries each request to its one handler, and each event to its subscribers.
public protocol MessageBus: MessageSender {
  /// The way in for a handler that sends from outside. Holding the bus itself would keep both alive for ever.
  var sender: any MessageSender { get }

  /// Makes this the handler of a request. Builders call `handle`, which picks the right kind.
  ///
  /// - Throws: If a request of that name has a handler already.
  func register<R: Request>(_ type: R.Type, _ handler: RequestHandler<R>) throws -> Subscription

  /// Wraps the handler that a request has, for when it comes from outside. Features and jobs reach the handler itself.
  func intercept<R: Request>(_ type: R.Type, _ wrap: (RequestHandler<R>) -> RequestHandler<R>) throws -> Subscription

  /// Subscribes inline: in the publisher's transaction, which is undone if the subscriber throws.
  @discardableResult
  func subscribe<E: Event>(to type: E.Type, _ subscriber: @escaping @Sendable (E, any Transaction) throws -> Void)
    -> Subscription

  /// Subscribes durably: the event is stored with the publisher's change, and delivered after it, at least once.
  ///
  /// Stored events wait under `name`, so it must be unique and must not change between versions.
  @discardableResult
  func subscribe<E: Event>(
    to type: E.Type, durablyAs name: String,
    _ subscriber: @escaping @Sendable (StoredEvent<E>, any WorkflowContext) async throws -> Void
  ) throws -> Subscription

  /// Subscribes durably, and saves storing an event that can be dealt with in the publisher's transaction.
  ///
  /// `atOnce` is tried first, and must wait for no lock. If it returns false or throws, what it did is undone, and the
  /// event is stored for `subscriber`. So its failure is never the publisher's.
  @discardableResult
  func subscribe<E: Event>(
    to type: E.Type, durablyAs name: String,
    atOnce: @escaping @Sendable (StoredEvent<E>, any Transaction) throws -> Bool,
    otherwise subscriber: @escaping @Sendable (StoredEvent<E>, any WorkflowContext) async throws -> Void
  ) throws -> Subscription
}

/// The way in from outside. Every request sent here passes logging, access, validation and idempotency.
public protocol MessageSender: Sendable {
  /// Replies once any change is on disk.
  func send<R: Request>(_ request: R, _ envelope: Envelope) async throws(Problem) -> R.Reply
}

/// The code that answers a request.
public enum RequestHandler<R: Request>: Sendable {
  /// Runs inside one transaction.
  public typealias Transactional = @Sendable (R, any Transaction) throws -> R.Reply
  /// Opens transactions of its own, and calls outside between them.
  public typealias Stepwise = @Sendable (R, any WorkflowContext) async throws -> R.Reply

  case transactional(Transactional)
  case stepwise(Stepwise)
}

extension MessageBus {
  public var sender: any MessageSender { self }

  public func intercept<R: Request>(_ type: R.Type, _ wrap: (RequestHandler<R>) -> RequestHandler<R>) throws
    -> Subscription
  {
    throw Problem(.internal, "This bus cannot intercept \(R.name).")
  }

  /// Has a request from outside refused if `check` throws. For a query or a command it runs in the same transaction.
  public func require<R: Request>(before type: R.Type, _ check: @escaping @Sendable (any Transaction) throws -> Void)
    throws -> Subscription
  {
    try intercept(type) { inner in
      switch inner {
      case .transactional(let handler):
        .transactional { request, transaction in
          try check(transaction)
          return try handler(request, transaction)
        }
      case .stepwise(let handler):
        .stepwise { request, workflow in
          try await workflow.read(check)
          return try await handler(request, workflow)
        }
      }
    }
  }

  @discardableResult
  public func subscribe<E: Event>(
    to type: E.Type, durablyAs name: String,
    atOnce: @escaping @Sendable (StoredEvent<E>, any Transaction) throws -> Bool,
    otherwise subscriber: @escaping @Sendable (StoredEvent<E>, any WorkflowContext) async throws -> Void
  ) throws -> Subscription {
    try subscribe(to: type, durablyAs: name, subscriber)
  }

  /// Answers a query from one snapshot.
  @discardableResult
  public func handle<R: Query>(_ type: R.Type, _ handler: @escaping RequestHandler<R>.Transactional) throws
    -> Subscription
  {
    try register(type, .transactional(handler))
  }

  /// Answers a watch from one snapshot, each time that its topic is signalled.
  @discardableResult
  public func handle<R: Watch>(_ type: R.Type, _ handler: @escaping RequestHandler<R>.Transactional) throws
    -> Subscription
  {
    try register(type, .transactional(handler))
  }

  /// Runs a command in one transaction.
  @discardableResult
  public func handle<R: Command>(_ type: R.Type, _ handler: @escaping RequestHandler<R>.Transactional) throws
    -> Subscription
  {
    try register(type, .transactional(handler))
  }

  /// Runs a workflow.
  @discardableResult
  public func handle<R: Workflow>(_ type: R.Type, _ handler: @escaping RequestHandler<R>.Stepwise) throws
    -> Subscription
  {
    try register(type, .stepwise(handler))
  }
}

/// A handler's place on the bus. It lasts until it is cancelled.
public struct Subscription: Sendable {
  private let remove: @Sendable () -> Void

  public init(remove: @escaping @Sendable () -> Void) { self.remove = remove }

  /// Takes the handler off the bus.
  public func cancel() { remove() }
}

/// What a Builder hands back.
public struct Feature<UseCase: Sendable>: Sendable {
  /// For the features above this one.
  public let useCase: UseCase
  public let subscriptions: [Subscription]

  public init(useCase: UseCase, subscriptions: [Subscription]) {
    self.useCase = useCase
    self.subscriptions = subscriptions
  }
}

/// An event as a durable subscriber receives it.
public struct StoredEvent<E: Event>: Codable, Sendable {
  /// The same on every delivery, so that a repeat can be told from a new event.
  public var id: String
  public var occurredAt: Timestamp
  public var event: E

  public init(id: String, occurredAt: Timestamp, event: E) {
    self.id = id
    self.occurredAt = occurredAt
    self.event = event
  }
}
