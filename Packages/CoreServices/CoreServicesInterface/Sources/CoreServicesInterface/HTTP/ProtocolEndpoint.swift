import Models

/// Serves another protocol at addresses of its own, by sending the shop's messages.
public protocol ProtocolEndpoint: Sendable {
  /// Such as `/mcp`. It gets the requests for these paths and for all below them, before the API and the screens do.
  var roots: [String] { get }

  func respond(to call: ProtocolCall) async -> HTTPResponse
}

/// One request to a ``ProtocolEndpoint``. Its body has at most `Limits.bodyBytes`.
public struct ProtocolCall: Sendable {
  public let head: HTTPRequestHead
  public let body: [UInt8]
  /// A guest's, with the request's id and its client for rate limits.
  public let envelope: Envelope
  public let bus: any MessageSender
  /// Transactions for that guest, for the endpoint's own tables.
  public let workflow: any WorkflowContext
  /// Whoever the bearer credential belongs to; a guest if there is none. It throws `unauthorized` for a wrong one.
  public let identify: @Sendable () async throws -> Caller

  public init(
    head: HTTPRequestHead, body: [UInt8], envelope: Envelope, bus: any MessageSender, workflow: any WorkflowContext,
    identify: @escaping @Sendable () async throws -> Caller
  ) {
    self.head = head
    self.body = body
    self.envelope = envelope
    self.bus = bus
    self.workflow = workflow
    self.identify = identify
  }

  /// The decoded segments of its path.
  public var path: [String] {
    head.target.prefix { $0 != "?" }.split(separator: "/").map { String(percentEncoded: $0.utf8) ?? "" }
  }
}
