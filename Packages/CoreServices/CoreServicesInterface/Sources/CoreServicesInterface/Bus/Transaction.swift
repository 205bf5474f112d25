import Models

/// Everything that a synchronous handler may do. All of it commits together, or none of it does.
///
/// It is not `Sendable`, so it cannot leave its closure for another task. The closure may run again after a
/// deadlock, so it must change nothing outside the transaction.
public protocol Transaction: AnyObject {
  var database: any SQLConnection { get }
  var caller: Caller { get }
  /// The network that a shopper's request came from. Admins and jobs have none, nor has anyone when rates are not limited.
  var client: String? { get }
  /// What the visitor holds to get into a shop that has not opened yet. It proves nothing until it is checked.
  var pass: String? { get }
  /// One reading of the clock for the whole transaction.
  var now: Timestamp { get }
  var random: any RandomSource { get }

  /// Asks another feature, inside this transaction. The message is neither serialised nor checked.
  func send<R: Request>(_ request: R) throws -> R.Reply

  /// Runs the event's inline subscribers, and stores it for its durable ones.
  ///
  /// - Returns: Whether it had any subscriber.
  @discardableResult
  func publish<E: Event>(_ event: E) throws -> Bool

  /// Stores a request as a job, which one daemon sends at `time` and again, with backoff, until it succeeds.
  ///
  /// It replaces any job of the same type and key; so a job can schedule its own next run.
  func schedule<R: Request>(_ job: R, key: String, at time: Timestamp) throws

  /// Charges the client `part / whole` of one use of a limit; a negative part gives that back.
  ///
  /// It is for what only a handler can measure; other limits are in declarations. It is not undone with the transaction.
  /// - Throws: `rate_limited`.
  func spend(_ part: Int, of whole: Int, on limit: RateLimit) throws

  /// Charges any client as ``spend(_:of:on:)`` does, but never refuses. It is for what happens after their request,
  /// such as giving back the rest of a hold when the provider reports their payment.
  func adjust(_ part: Int, of whole: Int, on limit: RateLimit, for client: String?)

  /// Drops a job, if there is one.
  func unschedule<R: Request>(_ type: R.Type, key: String) throws
}

extension Transaction {
  public var client: String? { nil }

  public var pass: String? { nil }
  public func adjust(_ part: Int, of whole: Int, on limit: RateLimit, for client: String?) {}

  /// Charges the client for about this many bytes that their request adds to the database.
  ///
  /// - Throws: `rate_limited`.
  public func spend(storedBytes bytes: Int) throws {
    if bytes > 8 << 10 { try spend(bytes, of: 1 << 20, on: .largeStorage) }
    if bytes > 0 { try spend(bytes, of: 1 << 20, on: .storage) }
  }

  /// A new id.
  public func newID<ID: RandomID>(_ type: ID.Type = ID.self) -> ID {
    var bytes = random.bytes(16)
    if ID.startsWithTime {
      for index in 0..<6 { bytes[index] = UInt8(truncatingIfNeeded: now.milliseconds >> (40 - index * 8)) }
    }
    return ID(rawValue: ID.prefix + "_" + bytes.hex)
  }
}

/// How a workflow reaches the database between its calls outside.
public protocol WorkflowContext: Sendable {
  /// Commits the workflow's intent, with the request's idempotency key. Call it once, before any other write.
  ///
  /// If an earlier request with that key committed an intent and never finished, this returns that intent
  /// instead of running `body`. The steps that follow must therefore be safe to repeat.
  func begin<Intent: Codable & Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Intent) async throws
    -> Intent

  /// Commits one transaction.
  func write<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value

  /// Reads one snapshot.
  func read<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value
}
