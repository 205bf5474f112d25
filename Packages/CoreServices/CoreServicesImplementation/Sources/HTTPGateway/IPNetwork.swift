import Foundation
import Models

/// An IP address, or a range of them such as `10.0.0.0/8`.
public struct IPNetwork: Sendable {
  /// As IPv6, with IPv4 mapped into it, so that both spellings of an address are the same.
  private let bits: UInt128
  private let prefixLength: Int

  public init?(_ text: String) {
    let parts = text.utf8.split(separator: UInt8(ascii: "/"), maxSplits: 1, omittingEmptySubsequences: false)
      .map { String(Substring($0)) }
    let width = parts[0].utf8.contains(UInt8(ascii: ":")) ? 128 : 32
    var bytes = [UInt8](repeating: 0, count: width / 8)
    guard inet_pton(width == 32 ? AF_INET : AF_INET6, parts[0], &bytes) == 1,
      let length = parts.count == 1 ? width : Int(parts[1]),
      (0...width).contains(length)
    else { return nil }
    bits = bytes.reduce(width == 32 ? 0xFFFF : 0) { $0 << 8 | UInt128($1) }
    prefixLength = 128 - width + length
  }

  /// An address as proxies write it: perhaps with a port, and then with IPv6 in brackets.
  init?(forwarded text: String) {
    let text = text.trimmed
    let host =
      text.hasPrefix("[")
      ? text.dropFirst().prefix { $0 != "]" } : text.count { $0 == ":" } == 1 ? text.prefix { $0 != ":" } : text[...]
    guard !host.contains("/") else { return nil }
    self.init(String(host))
  }

  func contains(_ address: IPNetwork) -> Bool { (bits ^ address.bits).leadingZeroBitCount >= prefixLength }

  /// What rate limits count by. One IPv6 subscriber has a whole /64.
  var subscriber: String { String(bits >> 32 == 0xFFFF ? bits : (bits >> 64) << 64, radix: 16) }
}
