import CoreServicesInterface
import Foundation
import Models
import OrdersInterface

/// Where shoppers reach the shop.
struct Site: Sendable {
  /// The host's name; `localhost` if it has only an address.
  let domain: String
  private let base: String

  init(publicURL: String, transport: (any MailTransport)? = nil) {
    base = publicURL.hasSuffix("/") ? String(publicURL.dropLast()) : publicURL
    let written = URLComponents(string: publicURL)?.encodedHost?.removingPercentEncoding
    let host = written.flatMap { MailSyntax.domain($0, over: transport) } ?? ""
    let labels = host.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    let isName = labels.allSatisfy { label in
      !label.isEmpty && label.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "-") }
    }
    domain = isName && host.utf8.contains(where: \.isASCIILetter) ? host : "localhost"
  }

  /// What the shop calls itself to a mail server. Many refuse a client that claims to be `localhost`.
  var clientName: String? { domain == "localhost" ? nil : domain }

  func link(to order: OrderID) -> String { link(toPath: OrderScreen(orderId: order).url) }
  func link(toPath path: String) -> String { base + path }
}
