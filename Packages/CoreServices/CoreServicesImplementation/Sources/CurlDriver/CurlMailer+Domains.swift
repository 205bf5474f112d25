import CIDN2

extension CurlMailer {
  public func asciiDomain(_ domain: String) -> String? { Self.punycode(domain) }

  /// By libidn2. libcurl's own call for it depends on the locale, and a daemon has none.
  public static func punycode(_ domain: String) -> String? {
    guard domain.utf8.count <= 1024, !domain.utf8.contains(0) else { return nil }
    // The older rules still have some names in use, such as emoji.
    for rules in [IDN2_NONTRANSITIONAL, IDN2_TRANSITIONAL] {
      var output: UnsafeMutablePointer<CChar>?
      defer { idn2_free(output) }
      guard idn2_to_ascii_8z(domain, &output, Int32(rules.rawValue)) == IDN2_OK.rawValue, let output else { continue }
      return String(cString: output)
    }
    return nil
  }
}
