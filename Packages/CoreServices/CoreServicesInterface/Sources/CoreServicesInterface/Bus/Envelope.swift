import Models

/// What is known about a request apart from its fields.
public struct Envelope: Sendable {
  public var caller: Caller
  public var idempotencyKey: String?
  /// Ties a reply to its lines in the log.
  public var requestID: String?
  /// The network that it came from, for rate limits. Without one there are none.
  public var client: String?
  /// Whether the request was made by `init(validating:)` and not changed since, so that it need not be checked again.
  public var isValidated: Bool = false
  /// What lets a visitor into a shop that has not opened yet.
  public var pass: String?

  public init(caller: Caller, idempotencyKey: String? = nil, requestID: String? = nil, client: String? = nil) {
    self.caller = caller
    self.idempotencyKey = idempotencyKey
    self.requestID = requestID
    self.client = client
  }
}
