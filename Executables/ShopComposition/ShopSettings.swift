import CoreServicesInterface
import HTTPGateway
import Models

/// What the operator chose.
public struct ShopSettings: Sendable {
  /// For the default market of a new shop.
  public package(set) var currency: Currency
  /// A key with every right.
  public package(set) var adminKey: String?
  /// Whether the provider `test` is offered.
  public package(set) var testPayments: Bool
  /// Where shoppers reach the shop, with no slash at the end.
  public package(set) var publicURL: String
  /// Whether webhooks may go to loopback and private networks.
  public package(set) var allowsPrivateWebhooks: Bool
  /// Which proxies and origins are trusted, and whether rates are limited.
  public package(set) var edge: EdgePolicy
  /// Whether only the API is served.
  public package(set) var isHeadless: Bool = false
  /// How far behind the database may be before new requests are refused; `nil` is any amount.
  package var longestWait: Duration?
  /// Lets whoever has it become the first owner. A shop that is made with one starts closed.
  package var setupToken: String?
  /// Of the EU's register of VAT IDs.
  package var viesURL: String?
  package var stripeAPIBase: String = "https://api.stripe.com"

  package init(
    currency: Currency = "USD", adminKey: String? = nil, testPayments: Bool = false,
    publicURL: String = "http://127.0.0.1:8080", allowsPrivateWebhooks: Bool = false, edge: EdgePolicy = EdgePolicy()
  ) {
    self.publicURL = publicURL
    self.currency = currency
    self.adminKey = adminKey
    self.testPayments = testPayments
    self.allowsPrivateWebhooks = allowsPrivateWebhooks
    self.edge = edge
  }

  /// What is unwise about these settings.
  public var alerts: [Alert] {
    guard let adminKey, adminKey.count < 16 else { return [] }
    return [
      Alert(
        kind: "adminKey", summary: "SHOP_ADMIN_KEY is short enough to guess.",
        advice: "Make a key on the Keys page, then start shopd without SHOP_ADMIN_KEY.", link: "/admin/keys")
    ]
  }
}
