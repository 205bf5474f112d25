import Foundation

/// A file as a reply. On HTTP it is the body itself, under its own content type.
public struct Download: Codable, Equatable, Sendable {
  /// Only letters, digits, dots, hyphens and underscores.
  public let name: String
  public let base64: String

  /// Any other character in `name` becomes a hyphen.
  public init(name: String, bytes: [UInt8]) {
    let safe: [UInt8] = name.utf8.map { $0.isASCIILetter || $0.isASCIIDigit || "._".utf8.contains($0) ? $0 : 0x2D }
    (self.name, base64) = (String(decoding: safe, as: UTF8.self), Data(bytes).base64EncodedString())
  }

  public var bytes: [UInt8] { Array(Data(base64Encoded: base64) ?? Data()) }
}

/// A query whose reply is a file.
public protocol FileQuery: Query where Reply == Download {
  static var contentType: String { get }
}
