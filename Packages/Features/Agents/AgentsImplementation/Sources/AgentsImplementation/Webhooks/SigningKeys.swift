import CoreServicesInterface
import Foundation
import Models

/// The shop's one key for signing webhooks, which is made when it is first needed.
struct SigningKeys: Sendable {
  /// The key, under the name by which its profile lists it.
  struct Key {
    let id: String
    let pair: SigningKeyPair

    var jwk: JSON {
      func text(_ bytes: [UInt8]) -> JSON {
        bytes.base64.replacing("+", with: "-").replacing("/", with: "_").replacing("=", with: "").json
      }
      return [
        "kid": id.json, "kty": "EC", "crv": "P-256", "x": text(pair.x), "y": text(pair.y), "use": "sig", "alg": "ES256",
      ]
    }
  }

  let signer: any Signer
  let cryptography: any Cryptography

  func current(in workflow: any WorkflowContext) async throws -> Key {
    if let key = try await workflow.read(stored) { return key }
    let pair: SigningKeyPair = try signer.newKey()
    let parts: [String] = [pair.secret, pair.x, pair.y].map(\.base64)
    try await workflow.write {
      try $0.database.perform("INSERT INTO agents_settings VALUES ('key', \(json: parts)) ON CONFLICT DO NOTHING")
    }
    return try await current(in: workflow)
  }

  /// Adds the headers of RFC 9530 and RFC 9421.
  func sign(_ request: inout OutgoingRequest, with key: Key, at now: Timestamp) throws {
    guard let url = URLComponents(string: request.url) else {
      throw DeliveryError(description: "The address cannot be read.")
    }
    request.headers["content-digest"] = "sha-256=:\(cryptography.sha256(request.body).base64):"
    let port: String = url.port.flatMap { $0 == (url.scheme == "https" ? 443 : 80) ? nil : ":\($0)" } ?? ""
    let derived: [(String, String?)] = [
      ("@method", request.method.rawValue), ("@authority", (url.encodedHost?.lowercased() ?? "") + port),
      ("@path", url.percentEncodedPath.isEmpty ? "/" : url.percentEncodedPath),
      ("@query", url.percentEncodedQuery.map { "?" + $0 }),
    ]
    let covered: [(name: String, value: String)] =
      derived.compactMap { name, value in value.map { (name, $0) } }
      + request.headers.sorted { $0.key < $1.key }.map { ($0, $1) }
    let input: String =
      "(\(covered.map { "\"\($0.name)\"" }.joined(separator: " ")));created=\(now.milliseconds / 1000);keyid=\"\(key.id)\""
    let base: String = (covered + [("@signature-params", input)]).map { "\"\($0)\": \($1)" }.joined(separator: "\n")
    request.headers["signature-input"] = "sig1=\(input)"
    request.headers["signature"] = "sig1=:\(try signer.sign(Array(base.utf8), with: key.pair).base64):"
  }

  private func stored(in transaction: any Transaction) throws -> Key? {
    try transaction.database.row("SELECT value FROM agents_settings WHERE name = 'key'").map { row in
      let parts: [[UInt8]] = try (row[json: "value"] as [String]).map { Array(Data(base64Encoded: $0) ?? Data()) }
      guard parts.count == 3 else { throw DatabaseError.failed("The key for agents' webhooks is damaged.") }
      let pair: SigningKeyPair = SigningKeyPair(secret: parts[0], x: parts[1], y: parts[2])
      return Key(id: String(cryptography.sha256(pair.x + pair.y).hex.prefix(16)), pair: pair)
    }
  }
}

extension [UInt8] {
  fileprivate var base64: String { Data(self).base64EncodedString() }
}
