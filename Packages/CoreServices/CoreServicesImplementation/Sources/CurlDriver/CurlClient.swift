import CCurl
import CoreServicesInterface
import Models

/// Outgoing HTTP and HTTPS through libcurl, on connections that it keeps for the next call. It follows no redirect,
/// and reads at most 64 KiB of an answer's headers.
public final class CurlClient: HTTPClient {
  private let threads: TransferThreads = TransferThreads()
  private let pool: TransferPool = TransferPool()

  public init() {}

  /// Whether a URL shows, with no look-up, that it could only be called with `allowsPrivateAddresses`.
  public static func isEvidentlyPrivate(_ url: String) -> Bool { Destination(url)?.isEvidentlyPrivate == true }

  public func send(_ request: OutgoingRequest) async throws -> OutgoingResponse {
    guard let destination = Destination(request.url), ["http", "https"].contains(destination.scheme) else {
      throw DeliveryError(description: "The address is not an http or https URL.")
    }
    let headers = try Self.lines(for: request.headers)
    let key = TransferPool.Key(origin: destination.origin, allowsPrivateAddresses: request.allowsPrivateAddresses)
    return try await threads.run { [pool] in
      let transfer = try pool.take(for: key)
      transfer.bodyLimit = request.longestAnswerBytes
      try transfer.set(CURLOPT_MAXCONNECTS, 1)
      try transfer.set(CURLOPT_URL, request.url)
      try transfer.set(CURLOPT_USERAGENT, "shopd")
      try transfer.set(CURLOPT_HTTPHEADER, headers)
      try transfer.set(CURLOPT_CUSTOMREQUEST, request.method.rawValue)
      if request.method.hasBody || !request.body.isEmpty { try transfer.upload(request.body) }
      if destination.isLoopback { try transfer.ignoreProxies() }
      if !request.allowsPrivateAddresses { try transfer.refusePrivateAddresses() }
      try transfer.perform(timeoutSeconds: request.timeoutSeconds)
      defer { pool.keep(transfer, for: key) }
      return OutgoingResponse(
        status: transfer.responseCode, headers: Self.headers(in: transfer.headerLines), body: transfer.body)
    }
  }

  private static func lines(for headers: [String: String]) throws -> [String] {
    // An empty Expect stops libcurl from waiting for leave to send a large body.
    try ["Expect:"]
      + headers.sorted { $0.key < $1.key }.map { name, value in
        let isToken = name.utf8.allSatisfy {
          $0.isASCIILetter || $0.isASCIIDigit || "!#$%&'*+-.^_`|~".utf8.contains($0)
        }
        guard isToken, !name.isEmpty, !value.unicodeScalars.contains(where: \.isControl) else {
          throw DeliveryError(description: "The header \(name.quoted) holds a character that a header cannot.")
        }
        // To libcurl, a colon with nothing after it removes a header, and a semicolon sends it empty.
        return value.isEmpty ? "\(name);" : "\(name): \(value)"
      }
  }

  /// The headers of the last answer: an interim one, or a proxy's, may come before it.
  private static func headers(in lines: [String]) -> [String: String] {
    var headers: [String: [String]] = [:]
    for line in lines where !line.hasTooManyMarks {
      if line.utf8.starts(with: "HTTP/".utf8) {
        headers = [:]
      } else if let colon = line.utf8.firstIndex(of: UInt8(ascii: ":")) {
        let name = String(decoding: line.utf8[..<colon], as: UTF8.self).lowercased()
        let value = String(decoding: line.utf8[colon...].dropFirst(), as: UTF8.self).trimmed
        headers[name, default: []].append(value)
      }
    }
    return headers.mapValues { $0.joined(separator: ", ") }
  }
}
