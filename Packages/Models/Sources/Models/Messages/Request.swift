/// A message with one handler and a typed reply. Conform to ``Query``, ``Command``, ``Workflow`` or ``Watch``.
public protocol Request: FieldsDescribed {
  associatedtype Reply: Codable & Sendable
  static var declaration: Declaration<Reply> { get }
  static var kind: RequestKind { get }
}

/// How a request meets the database.
public enum RequestKind: Sendable {
  case query, command, workflow, watch

  /// Whether the request may change anything.
  public var writes: Bool { self == .command || self == .workflow }
}

/// A request that reads one snapshot and changes nothing.
public protocol Query: Request {}

/// A request whose changes commit together or not at all.
public protocol Command: Request {}

/// A request that calls outside: it commits its intent, makes the call, then commits the outcome.
public protocol Workflow: Request {}

/// A query that is answered again whenever its topic is signalled.
public protocol Watch: Request {
  var topic: String { get }
}

/// Something that has happened, told to any number of subscribers.
public protocol Event: Codable, Sendable {
  static var name: String { get }
}

extension Query {
  public static var kind: RequestKind { .query }
}

extension Command {
  public static var kind: RequestKind { .command }
}

extension Workflow {
  public static var kind: RequestKind { .workflow }
}

extension Watch {
  public static var kind: RequestKind { .watch }
}

extension Request {
  public static var fields: [Field] { [] }
  public static var name: String { declaration.name }
  /// One sentence, for help and OpenAPI.
  public static var summary: String { declaration.summary }
  /// Who may send it.
  public static var access: Access { declaration.access }
  /// Where it lives on HTTP; an internal request has none.
  public static var route: Route? { declaration.route }
  /// Its fields, with their limits.
  public static var schema: Schema { get throws { try Schema(of: Self.self) } }
  /// The shape of its reply.
  public static var replySchema: Schema { get throws { try Schema(of: Reply.self) } }

  /// Makes the request from outside input.
  ///
  /// - Throws: A ``Problem`` that names each field that is unknown, missing or beyond its limits.
  public init(validating json: JSON) throws {
    try Self.schema.validate(json)
    self = try json.decoded()
  }
}

/// The reply of a request that has nothing to say but yes.
public struct Done: Codable, Equatable, Sendable {
  public init() {}
}
