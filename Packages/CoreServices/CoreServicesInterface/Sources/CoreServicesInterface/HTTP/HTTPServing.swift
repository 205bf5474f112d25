import Models

/// A request's line and headers, as they arrived.
public struct HTTPRequestHead: Sendable {
  public var method: String
  /// The path and query, still percent-encoded.
  public var target: String
  /// By lower-case name. A repeated header's values are joined with commas.
  public var headers: [String: String]
  /// The IP address that it came from.
  public var peer: String?

  public init(method: String, target: String, headers: [String: String] = [:], peer: String? = nil) {
    self.method = method
    self.target = target
    self.headers = headers
    self.peer = peer
  }
}

/// The answer to an HTTP request.
public struct HTTPResponse: Sendable {
  /// What follows the headers.
  public enum Body: Sendable {
    case bytes([UInt8])
    /// Written until the closure returns. Its task is cancelled when the client goes or the server stops.
    /// With a `Content-Length` among the headers, it must write exactly that much.
    case stream(@Sendable (any HTTPBodyWriter) async throws -> Void)
  }

  public var status: Int
  public var headers: [String: String]
  public var body: Body
  /// Each is a `Set-Cookie` header of its own.
  public var cookies: [String] = []
  /// For a stream: the memory that it holds while it lasts, which comes out of its client's allowance.
  public var streamBytes: Int = 0

  public init(status: Int, headers: [String: String] = [:], body: Body) {
    self.status = status
    self.headers = headers
    self.body = body
  }
}

/// Sends a streamed body.
public protocol HTTPBodyWriter: Sendable {
  /// Returns once the connection has taken the bytes, so a slow client costs one chunk of memory.
  func write(_ bytes: [UInt8]) async throws
}

extension HTTPResponse {
  /// A reply in JSON.
  public init(status: Int, json: JSON, contentType: String = "application/json") {
    self.init(status: status, serializedJSON: json.serialized, contentType: contentType)
  }

  /// A JSON reply that has been written already.
  public init(status: Int, serializedJSON: [UInt8], contentType: String = "application/json") {
    let headers = ["Content-Type": contentType, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"]
    self.init(status: status, headers: headers, body: .bytes(serializedJSON))
  }

  /// A refusal, as RFC 9457 has it.
  public init(_ problem: Problem) {
    self.init(
      status: problem.status, json: (try? JSON(encoding: problem)) ?? [:], contentType: "application/problem+json")
    if problem.status == 401 { headers["WWW-Authenticate"] = "Bearer" }
    if problem.status == 429 || problem.status == 503 {
      headers["Retry-After"] = String(problem.retryAfter ?? 1)
    }
  }
}

/// What an HTTP server asks for its answers.
public protocol HTTPResponder: Sendable {
  /// The most bytes to read. It is asked only for a body larger than `Limits.bodyBytes`, or of unknown length.
  func bodyLimit(for head: HTTPRequestHead) async throws(Problem) -> Int

  /// Answers a request whose body has arrived whole. A failure is a reply too.
  func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse

  /// Whose share of the server a request uses; with `nil`, only the totals hold. It must not wait.
  ///
  /// It is also asked for a new connection, with a head that has only the peer.
  func client(of head: HTTPRequestHead) -> String?

  /// Whether a body may use the memory that is kept from strangers. It is not asked for a small one.
  func isFromAdmin(_ head: HTTPRequestHead) async -> Bool
}

extension HTTPResponder {
  public func client(of head: HTTPRequestHead) -> String? { nil }
  public func isFromAdmin(_ head: HTTPRequestHead) async -> Bool { false }
}
