import CoreServicesInterface
import Deflating
import Foundation
import Models

/// A reply as an idempotency key keeps it: JSON or, if it is large, `z`, its length, a space and it deflated in base64.
struct StoredReply {
  private static let plainBytes: Int = 8 << 10

  let text: String

  init(text: String) { self.text = text }

  init(_ reply: some Encodable) throws {
    let json = try JSON(encoding: reply).serialized
    guard json.count > Self.plainBytes else {
      text = String(decoding: json, as: UTF8.self)
      return
    }
    guard let deflated = Zlib.deflate(json) else {
      throw DatabaseError.unavailable("There was no memory to compress a reply.")
    }
    text = "z\(json.count) \(Data(deflated).base64EncodedString())"
  }

  func json() throws -> JSON {
    guard text.utf8.first == UInt8(ascii: "z") else { return try JSON(parsing: text) }
    let parts = text.utf8.dropFirst().split(separator: UInt8(ascii: " "))
    guard parts.count == 2, let count = UInt32(String(decoding: parts[0], as: UTF8.self)),
      let deflated = Data(base64Encoded: Data(parts[1])), let json = Zlib.inflate(Array(deflated), to: Int(count))
    else { throw Self.damage }
    return try JSON(parsing: json)
  }

  private static let damage: DatabaseError = .failed("A stored reply is damaged.")
}
