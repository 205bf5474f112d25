import CoreServicesInterface
import Foundation
import Models
import NotificationsInterface

/// A webhook with its keys.
struct Endpoint: Sendable {
  let id: WebhookID
  var url: String
  var events: [String]
  var key: SigningKey
  /// The key before the last rotation, and when it stops signing.
  var retiring: (key: SigningKey, until: Timestamp)?

  func shown(withSecret: Bool = false, in transaction: any Transaction) throws -> Webhook {
    let outage = try outage(in: transaction)
    return Webhook(
      id: id, url: url, events: events, secret: withSecret ? key.secret : nil, disabledAt: outage?.disabledAt,
      pausedUntil: outage?.pausedUntil)
  }

  func outage(in transaction: any Transaction) throws -> Outage? {
    try OutageBook(of: .webhook(id), transaction).current()
  }

  /// The headers of one attempt, as Standard Webhooks has them.
  func headers(id: DeliveryID, body: String, at now: Timestamp, cryptography: any Cryptography) -> [String: String] {
    let seconds = String(now.milliseconds / 1000)
    let signed = Array("\(id).\(seconds).\(body)".utf8)
    var keys = [key]
    if let retiring, now < retiring.until { keys.append(retiring.key) }
    let signatures = keys.map { "v1," + Data(cryptography.hmacSHA256(signed, key: $0.bytes)).base64EncodedString() }
    return [
      "Content-Type": "application/json", "webhook-id": id.rawValue, "webhook-timestamp": seconds,
      "webhook-signature": signatures.joined(separator: " "),
    ]
  }
}

/// What signs a webhook's requests.
struct SigningKey: SQLConvertible, Sendable {
  let bytes: [UInt8]

  init(random: any RandomSource) { bytes = random.bytes(32) }

  init?(sqlValue: SQLValue) {
    guard let data = String(sqlValue: sqlValue).flatMap({ Data(base64Encoded: $0) }) else { return nil }
    bytes = Array(data)
  }

  var sqlValue: SQLValue { .text(base64) }
  /// As Standard Webhooks' libraries take it.
  var secret: String { "whsec_" + base64 }
  private var base64: String { Data(bytes).base64EncodedString() }
}
