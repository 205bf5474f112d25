import CoreServicesInterface
import CoreServicesMocks
import Models

/// Stands for every webhook's receiver. Nothing leaves the process.
public struct StubReceivers: HTTPClient {
  /// Answers with an HTTP status.
  public let answer: Stub<OutgoingRequest, Int> = Stub("HTTPClient.send")
  /// The headers that go with a status, named in lower case. There are none until this is arranged.
  public let headers: Stub<Int, [String: String]> = Stub("OutgoingResponse.headers")

  public init() { headers.arrange { _ in [:] } }

  public func send(_ request: OutgoingRequest) throws -> OutgoingResponse {
    let status = try answer(request)
    return OutgoingResponse(status: status, headers: try headers(status))
  }
}

/// Stands for the mail server.
public struct StubMailServer: MailTransport {
  /// Accepts the mail by returning. A real transport throws `MailRefusal` only for the recipient, and otherwise a
  /// `DeliveryError` with its obstacle.
  public let answer: Stub<OutgoingMail, Void> = Stub("MailTransport.send")

  public init() {}

  public func send(_ mail: OutgoingMail) throws { try answer(mail) }
}
