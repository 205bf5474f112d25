import CoreServicesInterface
import Models
import PaymentsInterface

/// Calls Acme. Whatever it throws leaves the outcome unknown, and the shop asks again.
struct AcmeAPI: Sendable {
  struct UnexpectedAnswer: Error {
    let status: String
  }

  let url: String
  let key: String
  let http: any HTTPClient

  func call<Reply: Decodable>(_ method: Route.Method, _ path: String, _ body: JSON? = nil) async throws -> Reply {
    // The operator chose this address, so it may be a private one. Never allow that for an address from a request.
    let response: OutgoingResponse = try await http.send(
      OutgoingRequest(
        method: method, url: url + path,
        headers: ["Authorization": "Bearer \(key)", "Content-Type": "application/json"], body: body?.serialized ?? [],
        allowsPrivateAddresses: true))
    switch response.status {
    case 200: return try JSON(parsing: response.body).decoded()
    case 401: throw GatewayError.keyRefused(cause: "Acme Pay refuses ACME_KEY.")
    case 404: throw GatewayError.paymentMissing(cause: "Acme Pay has no such payment for ACME_KEY.")
    case 429: throw GatewayError.busy(seconds: nil)
    default: throw UnexpectedAnswer(status: "HTTP \(response.status)")
    }
  }
}
