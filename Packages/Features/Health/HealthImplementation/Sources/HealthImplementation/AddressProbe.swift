import CoreServicesInterface
import Foundation
import HealthInterface
import Models

/// Learns whether the public URL leads to this shop, by asking there for a token that only this database has.
struct AddressProbe {
  private static let tokenSeconds: Int = 300

  let http: any HTTPClient
  let publicURL: String

  func makeToken(in transaction: any Transaction) throws -> String {
    let (token, expiry) = (transaction.random.bytes(16).hex, transaction.now.adding(seconds: Self.tokenSeconds))
    try transaction.database.perform("DELETE FROM health_probes WHERE expires_at <= \(transaction.now)")
    try transaction.database.perform("INSERT INTO health_probes (token, expires_at) VALUES (\(token), \(expiry))")
    return token
  }

  func answer(_ request: AnswerProbe, in transaction: any Transaction) throws -> ProbeAnswer {
    let row = try transaction.database.row(
      "SELECT token FROM health_probes WHERE token = \(request.token) AND expires_at > \(transaction.now)")
    return ProbeAnswer(known: row != nil)
  }

  func diagnose(asking token: String) async -> Diagnosis {
    let response: OutgoingResponse
    do {
      response = try await http.send(
        OutgoingRequest(method: .get, url: "\(publicURL)/v1/probes/\(token)", allowsPrivateAddresses: true))
    } catch {
      return diagnosis(
        .failed, say("does not answer: \(String(describing: error))"),
        say("See that shopd serve is running, that the name points to this machine, and that its certificate is valid.")
      )
    }
    if (300..<400).contains(response.status) {
      return diagnosis(
        .failed, say("redirects elsewhere."), say("Set --public-url to the address at which the shop ends up."))
    }
    let answer: ProbeAnswer? = try? JSON(parsing: response.body).decoded()
    guard let answer else {
      return diagnosis(
        .failed, say("is answered by something other than shopd, with status \(response.status)."),
        say("Have the proxy pass every path to shopd, or correct --public-url."))
    }
    guard answer.known else {
      return diagnosis(.failed, say("leads to another shop."), "Correct --public-url, or --database.")
    }
    guard publicURL.lowercased().hasPrefix("https:") else {
      return diagnosis(
        .warning, say("leads to this shop, but is not https."),
        say("Before you sell, put shopd behind a proxy with a certificate, and set --public-url to that address."))
    }
    return diagnosis(.ok, say("leads to this shop."), nil)
  }

  private func diagnosis(_ status: Diagnosis.Status, _ detail: String, _ advice: String?) -> Diagnosis {
    Diagnosis(say("Public URL"), status, "\(publicURL) \(detail)", advice: advice)
  }
}
