extension TextFormat {
  /// A name that an admin picks for a market, a promotion or the like.
  public static let slug: TextFormat = TextFormat(
    "slug", expectation: "letters, digits, hyphens and underscores", example: "summer-sale", pattern: "^[A-Za-z0-9_-]+$"
  ) { !$0.isEmpty && $0.utf8.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || "-_".utf8.contains($0) } }

  /// An absolute `http` or `https` address.
  public static let webAddress: TextFormat = TextFormat(
    "url", expectation: "an http or https URL", example: "https://example.com/", pattern: "^https?://\\S+$"
  ) { text in
    guard let scheme = ["https://", "http://"].first(where: { text.utf8.starts(with: $0.utf8) }),
      let first = text.utf8.dropFirst(scheme.utf8.count).first
    else { return false }
    return !"/?#".utf8.contains(first) && !text.unicodeScalars.contains { $0.isSpace || $0 == "\\" }
  }

  /// A picture elsewhere, or one that was uploaded to the shop.
  public static let pictureAddress: TextFormat = TextFormat(
    "picture-url", expectation: "an http or https URL, or the /pictures/ path of an upload",
    example: "https://example.com/a.jpg",
    pattern: "^(https?://|/pictures/)\\S+$"
  ) { webAddress.accepts($0) || ($0.hasPrefix("/pictures/") && slug.accepts(String($0.dropFirst("/pictures/".count)))) }

  /// What names a product, a collection or a page in its address.
  public static let handle: TextFormat = TextFormat(
    "handle", expectation: "a name without spaces, slashes, ? or #", example: "linen-shirt", pattern: "^[^\\s/\\\\?#]+$"
  ) { text in
    !text.isEmpty && !text.unicodeScalars.contains { $0.properties.isWhitespace || "/\\?#".unicodeScalars.contains($0) }
  }

  /// A path on this site, or an address on the web.
  public static let link: TextFormat = TextFormat(
    "link", expectation: "a path such as /pages/about, or an http or https URL", example: "/pages/about",
    pattern: "^(https?://\\S+|/\\S*)$"
  ) { text in
    let isPlain: Bool = !text.unicodeScalars.contains { $0.isSpace || $0 == "\\" }
    return webAddress.accepts(text) || (isPlain && text.utf8.first == 0x2F && text.utf8.dropFirst().first != 0x2F)
  }

  /// A colour as CSS writes it in hex.
  public static let color: TextFormat = TextFormat(
    "color", expectation: "a colour such as #1f6f5c", example: "#1f6f5c", pattern: "^#[0-9A-Fa-f]{6}$"
  ) {
    $0.utf8.count == 7 && $0.hasPrefix("#") && $0.dropFirst().allSatisfy(\.isHexDigit)
  }

  /// One mailbox, with nothing in it that a mail header would read as a second.
  public static let email: TextFormat = TextFormat(
    "email", expectation: "an e-mail address", example: "buyer@example.com", pattern: "^[^@\\s]+@[^@\\s]+$"
  ) { text in
    let parts = text.utf8.split(separator: UInt8(ascii: "@"), omittingEmptySubsequences: false)
    guard parts.count == 2, !parts[0].isEmpty else { return false }
    let labels = parts[1].split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    return labels.count > 1 && labels.allSatisfy { !$0.isEmpty }
      && !text.unicodeScalars.contains { $0.isSpace || "<>()[],;:\\\"".unicodeScalars.contains($0) }
  }
}
