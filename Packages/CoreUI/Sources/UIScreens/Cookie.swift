import Models

/// What the site remembers of a browser. Each is HttpOnly and SameSite, and Secure when the site is on https.
public enum Cookie: String, CaseIterable, Sendable {
  case cart, checkout, market, session, admin
  /// A line to show once, on the page after a redirect.
  case notice

  var stored: StoredCookie {
    StoredCookie(
      name: "shop_\(rawValue)", seconds: self == .admin ? 12 * 3600 : self == .notice ? 60 : 30 * 86_400,
      isForAdmin: self == .admin)
  }
}

/// A cookie of a module's own, with the same protections. Its value comes from the browser, so it proves nothing.
public struct ModuleCookie: Sendable {
  let stored: StoredCookie

  /// The name is kept apart from those of the shop's own cookies.
  public init(_ name: String, seconds: Int) {
    stored = StoredCookie(name: "shop_module_\(name.percentEncoded)", seconds: seconds, isForAdmin: false)
  }
}

/// A cookie as the browser has it.
struct StoredCookie: Hashable {
  let name: String
  let seconds: Int
  let isForAdmin: Bool

  /// The shop's cookies in a `Cookie` header, by name.
  static func values(in header: String?) -> [String: String] {
    (header ?? "").split(separator: ";").reduce(into: [:]) { values, pair in
      let parts = pair.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
      guard parts.count == 2, parts[0].hasPrefix("shop_") else { return }
      values[parts[0]] = String(percentEncoded: parts[1].utf8).flatMap { $0.hasTooManyMarks ? nil : $0 }
    }
  }

  /// The `Set-Cookie` value; `nil` removes the cookie.
  func header(_ value: String?, isSecure: Bool) -> String {
    let reach = isForAdmin ? "Path=/admin; SameSite=Strict" : "Path=/; SameSite=Lax"
    let flags = isSecure ? "HttpOnly; Secure" : "HttpOnly"
    return "\(name)=\(value?.percentEncoded ?? ""); Max-Age=\(value == nil ? 0 : seconds); \(reach); \(flags)"
  }
}
