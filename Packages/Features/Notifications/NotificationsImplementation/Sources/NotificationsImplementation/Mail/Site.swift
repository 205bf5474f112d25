import Foundation
import Models
import OrdersInterface

/// Where shoppers reach the shop.
struct Site: Sendable {
  /// The host's name; `localhost` if it has only an address.
  let domain: String
  private let base: String

  init(publicURL: String) {
    base = publicURL.hasSuffix("/") ? String(publicURL.dropLast()) : publicURL
    let host = URLComponents(string: publicURL)?.encodedHost ?? ""
    let labels = host.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    let isName = labels.allSatisfy { label in
      !label.isEmpty && label.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "-") }
    }
    domain = isName && host.utf8.contains(where: \.isASCIILetter) ? host : "localhost"
  }

  func link(to order: OrderID) -> String { base + OrderScreen(orderId: order).url }
}
