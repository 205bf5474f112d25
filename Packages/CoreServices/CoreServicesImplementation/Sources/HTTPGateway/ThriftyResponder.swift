import CoreServicesInterface
import Deflating
import Models

/// Spares the network: it sends nothing to a client that has the reply already, and compresses text.
public struct ThriftyResponder: HTTPResponder {
  /// Less than this fits in one packet as it is.
  private static let leastBytes: Int = 1200
  private static let textTypes: [String] = [
    "text/html", "text/css", "text/javascript", "text/plain", "application/json", "application/xml", "image/svg+xml",
  ]

  private let inner: any HTTPResponder

  public init(_ inner: any HTTPResponder) { self.inner = inner }

  /// It is weak, so it holds for the compressed reply too.
  static func entityTag(of bytes: [UInt8], version: Int? = nil) -> String {
    "W/\"\(version.map { "\($0)-" } ?? "")\(Zlib.fingerprint(of: bytes))\""
  }

  public func bodyLimit(for head: HTTPRequestHead) async throws(Problem) -> Int { try await inner.bodyLimit(for: head) }

  public func client(of head: HTTPRequestHead) -> String? { inner.client(of: head) }

  public func isFromAdmin(_ head: HTTPRequestHead) async -> Bool { await inner.isFromAdmin(head) }

  public func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse {
    var response: HTTPResponse = await inner.respond(to: head, body: body)
    guard response.status == 200, head.method == "GET" || head.method == "HEAD" else { return response }
    if let known = head.headers["if-none-match"], let tag = response.headers["ETag"],
      known == "*" || known.contains(tag.drop { $0 != "\"" })
    {
      (response.status, response.body) = (304, .bytes([]))
      return response
    }
    if case .bytes(let bytes) = response.body, bytes.count < Self.leastBytes { return response }
    guard let type = response.headers["Content-Type"], Self.textTypes.contains(where: type.hasPrefix),
      response.headers["Content-Length"] == nil
    else { return response }
    response.headers["Vary"] = [response.headers["Vary"], "Accept-Encoding"].compactMap(\.self).joined(separator: ", ")
    guard Self.acceptsGzip(head.headers["accept-encoding"]), let gzip = Gzip() else { return response }
    response.headers["Content-Encoding"] = "gzip"
    switch response.body {
    case .bytes(let bytes): response.body = .bytes(gzip.compress(bytes, isLast: true))
    case .stream(let produce):
      response.streamBytes += Gzip.memoryBytes
      response.body = .stream { writer in
        try await produce(CompressingWriter(gzip: gzip, writer: writer))
        try await writer.write(gzip.compress([], isLast: true))
      }
    }
    return response
  }

  private static func acceptsGzip(_ header: String?) -> Bool {
    (header ?? "").lowercased().split(separator: ",").contains { offer in
      let parts: [String] = offer.split(separator: ";").map { String($0).trimmed }
      return parts.first == "gzip" && parts.dropFirst().allSatisfy { Double($0.dropFirst(2)) != 0 }
    }
  }
}

private struct CompressingWriter: HTTPBodyWriter {
  let gzip: Gzip
  let writer: any HTTPBodyWriter

  func write(_ bytes: [UInt8]) async throws {
    if !bytes.isEmpty { try await writer.write(gzip.compress(bytes, isLast: false)) }
  }
}
