import Models

/// Makes HTTP requests to other systems. It follows no redirect.
public protocol HTTPClient: Sendable {
  /// Returns whatever status the server gave.
  ///
  /// - Throws: ``DeliveryError`` if there was no whole answer. The server may have acted all the same.
  func send(_ request: OutgoingRequest) async throws -> OutgoingResponse
}

/// A request to another system.
public struct OutgoingRequest: Sendable {
  public var method: Route.Method
  public var url: String
  public var headers: [String: String]
  public var body: [UInt8]
  public var timeoutSeconds: Int
  /// Whether it may connect to a loopback, private or link-local address. This is checked as it connects.
  public var allowsPrivateAddresses: Bool
  /// A larger answer is given up.
  public var longestAnswerBytes: Int = 4 << 20

  public init(
    method: Route.Method, url: String, headers: [String: String] = [:], body: [UInt8] = [], timeoutSeconds: Int = 10,
    allowsPrivateAddresses: Bool = false
  ) {
    self.method = method
    self.url = url
    self.headers = headers
    self.body = body
    self.timeoutSeconds = timeoutSeconds
    self.allowsPrivateAddresses = allowsPrivateAddresses
  }
}

/// Another system's answer.
public struct OutgoingResponse: Sendable {
  public var status: Int
  /// By lower-case name.
  public var headers: [String: String]
  public var body: [UInt8]

  public init(status: Int, headers: [String: String] = [:], body: [UInt8] = []) {
    self.status = status
    self.headers = headers
    self.body = body
  }
}

/// Why a request or a mail got no answer, in words that hold no credential.
public struct DeliveryError: Error, Equatable, CustomStringConvertible {
  public var description: String
  /// For a mail: what stood in its way, if the transport can tell.
  public var obstacle: MailObstacle?

  public init(description: String, obstacle: MailObstacle? = nil) {
    self.description = description
    self.obstacle = obstacle
  }
}
