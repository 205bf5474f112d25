import CCurl
import Foundation
import Models

/// A URL as libcurl reads it, so that what is checked is what is called.
struct Destination: Sendable {
  let scheme: String
  /// The scheme, host and port.
  let origin: String
  let hasCredentials: Bool
  let password: String?
  let hasPath: Bool
  private let host: String

  init?(_ url: String) {
    guard !url.unicodeScalars.contains(where: \.isControl), let parsed = curl_url() else { return nil }
    defer { curl_url_cleanup(parsed) }
    func part(_ part: CURLUPart) -> String? {
      var text: UnsafeMutablePointer<CChar>?
      guard curl_url_get(parsed, part, &text, 0) == CURLUE_OK, let text else { return nil }
      defer { curl_free(text) }
      return String(cString: text)
    }
    guard curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK, let scheme = part(CURLUPART_SCHEME),
      let host = part(CURLUPART_HOST)
    else { return nil }
    self.scheme = scheme.lowercased()
    self.host = host.lowercased().trimmingCharacters(in: CharacterSet(charactersIn: "[]."))
    origin = "\(scheme)://\(host):\(part(CURLUPART_PORT) ?? "")".lowercased()
    hasPath = (part(CURLUPART_PATH) ?? "/") != "/"
    password = part(CURLUPART_PASSWORD).map { $0.removingPercentEncoding ?? $0 }
    hasCredentials = part(CURLUPART_USER) != nil || part(CURLUPART_PASSWORD) != nil
  }

  var isLoopback: Bool { host == "localhost" || IPAddress(host)?.isLoopback == true }

  /// Whether the host is private on its face. A name may still turn out to be.
  var isEvidentlyPrivate: Bool { isLoopback || host.hasSuffix(".localhost") || IPAddress(host)?.isPublic == false }
}
