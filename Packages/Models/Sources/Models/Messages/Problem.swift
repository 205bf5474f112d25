/// An error that a caller may see. Each feature's typed error says which problem it is.
public protocol ProblemConvertible: Error {
  var problem: Problem { get }
}

/// An RFC 9457 problem: why a request was refused.
public struct Problem: ProblemConvertible, Codable, Equatable, CustomStringConvertible {
  /// What is wrong with one field of a request.
  public struct FieldError: Codable, Equatable, Sendable {
    /// The field's path, such as `items[0].quantity`.
    public var field: String
    /// The rest of a sentence that starts with the field: "must not be empty".
    public var detail: String

    public init(field: String, detail: String) {
      self.field = field
      self.detail = detail
    }
  }

  public var title: String
  public var status: Int
  /// Stable: the thing for a program to switch on.
  public var code: ProblemCode
  public var detail: String?
  public var errors: [FieldError]?
  /// With the status 429 or 503: the seconds until it is worth trying again.
  public var retryAfter: Int?
  public var requestId: String?

  public init(_ code: ProblemCode, _ detail: String?, errors: [FieldError]? = nil) {
    (status, title) = code.statusAndTitle
    self.code = code
    self.detail = detail
    self.errors = errors
  }

  /// A problem with some fields. Its detail repeats them, for clients that show nothing else.
  public init(_ code: ProblemCode, errors: [FieldError]) {
    let sentences = errors.map { "\($0.field.isEmpty ? "The request" : $0.field) \($0.detail)" }
    self.init(code, sentences.map { $0.hasSuffix("?") ? $0 : "\($0)." }.joined(separator: " "), errors: errors)
  }

  /// A problem with one field.
  public init(_ code: ProblemCode, field: String, _ detail: String) {
    self.init(code, errors: [FieldError(field: field, detail: detail)])
  }

  public var problem: Problem { self }
  public var description: String { "\(code): \(detail ?? title)" }
}

/// The stable name of a kind of problem.
public struct ProblemCode: Choice {
  public let rawValue: String
  private var ownStatus: Int?

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// A feature's own code, with its HTTP status. A status outside 400 to 599 becomes 500, and a ``known`` code keeps
  /// the one that it has.
  public init(_ rawValue: String, status: Int) {
    self.rawValue = rawValue
    ownStatus = (400...599).contains(status) ? status : nil
  }

  /// Only the name counts, since a code that was decoded has nothing else. Its ``Problem`` has the status.
  public static func == (left: Self, right: Self) -> Bool { left.rawValue == right.rawValue }
  public func hash(into hasher: inout Hasher) { hasher.combine(rawValue) }

  public static let malformed: Self = "malformed"
  public static let unauthorized: Self = "unauthorized"
  public static let paymentDeclined: Self = "payment_declined"
  public static let forbidden: Self = "forbidden"
  public static let notFound: Self = "not_found"
  public static let methodNotAllowed: Self = "method_not_allowed"
  public static let outOfStock: Self = "out_of_stock"
  public static let totalChanged: Self = "total_changed"
  public static let codeExhausted: Self = "code_exhausted"
  public static let paymentInProgress: Self = "payment_in_progress"
  public static let requestInProgress: Self = "request_in_progress"
  public static let invalidState: Self = "invalid_state"
  public static let conflict: Self = "conflict"
  public static let tooLarge: Self = "too_large"
  public static let invalid: Self = "invalid"
  public static let codeRejected: Self = "code_rejected"
  public static let undeliverable: Self = "undeliverable"
  public static let idempotencyKeyReused: Self = "idempotency_key_reused"
  public static let rateLimited: Self = "rate_limited"
  public static let `internal`: Self = "internal"
  public static let unavailable: Self = "unavailable"

  public static let known: [Self] = table.flatMap(\.codes)

  private static let table: [(status: Int, codes: [Self])] = [
    (400, [.malformed]),
    (401, [.unauthorized]),
    (402, [.paymentDeclined]),
    (403, [.forbidden]),
    (404, [.notFound]),
    (405, [.methodNotAllowed]),
    (
      409,
      [.outOfStock, .totalChanged, .codeExhausted, .paymentInProgress, .requestInProgress, .invalidState, .conflict]
    ),
    (413, [.tooLarge]),
    (422, [.invalid, .codeRejected, .undeliverable, .idempotencyKeyReused]),
    (429, [.rateLimited]),
    (500, [.internal]),
    (503, [.unavailable]),
  ]

  private static let titles: [Int: String] = [
    400: "Bad Request", 401: "Unauthorized", 402: "Payment Required", 403: "Forbidden", 404: "Not Found",
    405: "Method Not Allowed", 409: "Conflict", 410: "Gone", 412: "Precondition Failed", 413: "Content Too Large",
    415: "Unsupported Media Type", 422: "Unprocessable Content", 429: "Too Many Requests",
    500: "Internal Server Error", 501: "Not Implemented", 502: "Bad Gateway", 503: "Service Unavailable",
    504: "Gateway Timeout",
  ]

  fileprivate var statusAndTitle: (Int, String) {
    let status: Int = Self.table.first { $0.codes.contains(self) }?.status ?? ownStatus ?? 500
    return (status, Self.titles[status] ?? (status < 500 ? "Client Error" : "Server Error"))
  }
}

extension Problem {
  /// The refusal of what a composition of one's own has left out a use case for.
  public static func unsupported(_ what: String) -> Problem {
    Problem(.invalidState, "\(what) is not part of this program.")
  }

  /// The refusal of a handle that something else has.
  public static func handleTaken(by title: String, field: String) -> Problem {
    Problem(.conflict, field: field, say("is taken by \(title.quoted); choose another"))
  }
}
