import CoreServicesInterface
import Models
import NotificationsInterface

/// Signs and posts deliveries, to wherever their webhook now points.
struct WebhookPoster {
  private static let timeoutSeconds: Int = 15
  /// For a 429 that does not say how long.
  private static let pauseSeconds: Int = 30

  let http: any HTTPClient
  let cryptography: any Cryptography
  let courier: Courier
  let allowsPrivateAddresses: Bool

  func sendDue(_ job: SendDueWebhooks, in workflow: any WorkflowContext) async throws -> Done {
    let (endpoint, now) = try await workflow.read { (try WebhookTable($0).find(job.webhookId), $0.now) }
    guard let endpoint else { return Done() }
    try await courier.deliverDue(to: .webhook(endpoint.id), in: workflow) { transaction in
      try WebhookTable(transaction).find(endpoint.id)?.url == endpoint.url
    } by: { parcel in
      let response = try await http.send(
        OutgoingRequest(
          method: .post, url: endpoint.url,
          headers: endpoint.headers(id: parcel.delivery.id, body: parcel.payload, at: now, cryptography: cryptography),
          body: Array(parcel.payload.utf8), timeoutSeconds: Self.timeoutSeconds,
          allowsPrivateAddresses: allowsPrivateAddresses))
      return Self.attempt(answeredBy: response, at: now)
    }
    return Done()
  }

  private static func attempt(answeredBy response: OutgoingResponse, at now: Timestamp) -> Attempt {
    let cause = "The receiver answered \(response.status)."
    let pause = response.headers["retry-after"].flatMap { RetryAfter.seconds(in: $0, at: now) }
    return switch (response.status, pause) {
    case (200..<300, _): .delivered
    case (410, _): .gone(cause)
    case (429, _): .throttled(cause, seconds: pause ?? pauseSeconds)
    case (503, let seconds?): .throttled(cause, seconds: seconds)
    default: .failed(cause)
    }
  }
}
