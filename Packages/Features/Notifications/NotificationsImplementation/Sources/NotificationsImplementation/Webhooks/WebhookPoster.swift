import CoreServicesInterface
import Models
import NotificationsInterface

/// Signs and posts deliveries, to wherever their webhook now points.
struct WebhookPoster {
  private static let timeoutSeconds: Int = 15

  let http: any HTTPClient
  let cryptography: any Cryptography
  let courier: Courier
  let allowsPrivateAddresses: Bool

  func sendDue(_ job: SendDueWebhooks, in workflow: any WorkflowContext) async throws -> Done {
    let (endpoint, now) = try await workflow.read { (try WebhookTable($0).find(job.webhookId), $0.now) }
    guard let endpoint else { return Done() }
    try await courier.deliverDue(to: .webhook(endpoint.id), in: workflow) { parcel in
      let response = try await http.send(
        OutgoingRequest(
          method: .post, url: endpoint.url,
          headers: endpoint.headers(id: parcel.delivery.id, body: parcel.payload, at: now, cryptography: cryptography),
          body: Array(parcel.payload.utf8), timeoutSeconds: Self.timeoutSeconds,
          allowsPrivateAddresses: allowsPrivateAddresses))
      guard (200..<300).contains(response.status) else {
        throw DeliveryError(description: "The receiver answered \(response.status).")
      }
    }
    return Done()
  }
}
