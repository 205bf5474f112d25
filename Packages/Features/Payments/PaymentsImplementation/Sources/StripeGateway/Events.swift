import CoreServicesInterface
import Models
import PaymentsInterface

/// Checks the `Stripe-Signature` header.
struct SignatureCheck: Sendable {
  private static let toleranceSeconds: Int = 300

  let secret: [UInt8]
  let cryptography: any Cryptography

  func verify(_ body: [UInt8], header: String?, at now: Timestamp) throws(PaymentsError) {
    guard let header else { throw .unverifiedEvent(reason: "it has no Stripe-Signature header") }
    let parts = header.utf8.split(separator: UInt8(ascii: ",")).map { $0.drop { $0 == UInt8(ascii: " ") } }
    func values(after prefix: String) -> [[UInt8]] {
      parts.filter { $0.starts(with: prefix.utf8) }.map { Array($0.dropFirst(prefix.utf8.count)) }
    }
    guard let time = values(after: "t=").first, let seconds = Int(String(decoding: time, as: UTF8.self)) else {
      throw .unverifiedEvent(reason: "its signature has no time")
    }
    // While a secret is being replaced, there is a signature for each.
    let expected = Array(cryptography.hmacSHA256(time + Array(".".utf8) + body, key: secret).hex.utf8)
    guard values(after: "v1=").contains(where: { cryptography.equal($0, expected) }) else {
      throw .unverifiedEvent(reason: "no signature matches the webhook secret")
    }
    let present = now.milliseconds / 1000
    guard (present - Self.toleranceSeconds...present + Self.toleranceSeconds).contains(seconds) else {
      throw .unverifiedEvent(reason: "it was signed more than \(Self.toleranceSeconds) seconds from now")
    }
  }
}

/// The object that a verified event is about. A snapshot event holds it, and a thin one only names it.
struct EventSubject {
  /// Where each kind of object is read.
  private static let paths: [String?: String] = [
    "payment_intent": Intents.path, "checkout.session": Sessions.path, "charge": "/v1/charges",
    "refund": "/v1/refunds", "dispute": "/v1/disputes",
  ]

  private let event: JSON

  init(_ body: [UInt8]) throws(PaymentsError) {
    guard let event = try? JSON(parsing: body) else { throw .unverifiedEvent(reason: "it is not JSON") }
    self.event = event
  }

  /// Disputes, and refunds made in the dashboard, carry none of the shop's metadata; their intent does.
  func payment(asking call: Call) async throws -> PaymentID? {
    do {
      guard let object = try await object(asking: call), Self.paths[object["object"]?.string] != nil else { return nil }
      if let id = object.metadata(MetadataKey.payment) { return PaymentID(rawValue: id) }
      guard let intent = object["payment_intent"]?.string else { return nil }
      return try await call.get("\(Intents.path)/\(intent.percentEncoded)").metadata(MetadataKey.payment)
        .map(PaymentID.init(rawValue:))
    } catch let refusal as Refusal where refusal.status == 404 {
      return nil
    }
  }

  /// A thin event's URL only picks one of the known paths, so the key goes nowhere else.
  private func object(asking call: Call) async throws -> JSON? {
    if let object = event["data"]?["object"] { return object }
    let related: JSON? = event["related_object"]
    guard let id = related?["id"]?.string,
      let path = Self.paths[related?["type"]?.string]
        ?? Self.paths.values.first(where: { related?["url"]?.string == "\($0)/\(id)" })
    else { return nil }
    return try await call.get("\(path)/\(id.percentEncoded)")
  }
}
