import Models

/// What the site remembers of a browser. Each is HttpOnly and SameSite, and Secure when the site is on https.
public enum Cookie: String, CaseIterable, Sendable {
  case cart, checkout, market, session, admin
  /// A line to show once, on the page after a redirect.
  case notice

  var name: String { "shop_\(rawValue)" }

  static func values(in header: String?) -> [Cookie: String] {
    (header ?? "").split(separator: ";").reduce(into: [:]) { values, pair in
      let parts = pair.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      guard parts.count == 2, let cookie = allCases.first(where: { $0.name == parts[0] }) else { return }
      values[cookie] = String(percentEncoded: parts[1].utf8).flatMap { $0.hasTooManyMarks ? nil : $0 }
    }
  }

  /// The `Set-Cookie` value; `nil` removes the cookie.
  func header(_ value: String?, isSecure: Bool) -> String {
    let seconds = value == nil ? 0 : self == .admin ? 12 * 3600 : self == .notice ? 60 : 30 * 86_400
    let reach = self == .admin ? "Path=/admin; SameSite=Strict" : "Path=/; SameSite=Lax"
    return "\(name)=\(value?.percentEncoded ?? ""); Max-Age=\(seconds); \(reach); HttpOnly\(isSecure ? "; Secure" : "")"
  }
}
