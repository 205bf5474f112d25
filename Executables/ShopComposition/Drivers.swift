import CoreServicesInterface
import HTTPGateway
import Models
import PaymentsInterface

/// Everything through which the shop touches the world. Tests put in their own clock, randomness and gateways.
public struct Drivers: Sendable {
  public var database: any Database
  public var clock: any WallClock
  public var random: any RandomSource
  public var cryptography: any Cryptography
  public var passwords: any PasswordHasher
  public var log: any Log
  public var http: any HTTPClient
  /// Without one, mail is kept for an admin to read.
  public var mail: (any MailTransport)?
  public var gateways: [any PaymentGateway]

  public init(
    database: any Database, clock: any WallClock, random: any RandomSource, cryptography: any Cryptography,
    passwords: any PasswordHasher, log: any Log, http: any HTTPClient, mail: (any MailTransport)? = nil,
    gateways: [any PaymentGateway] = []
  ) {
    self.database = database
    self.clock = clock
    self.random = random
    self.cryptography = cryptography
    self.passwords = passwords
    self.log = log
    self.http = http
    self.mail = mail
    self.gateways = gateways
  }
}

/// What the operator chose.
public struct ShopSettings: Sendable {
  /// For the default market of a new shop.
  public var currency: Currency
  /// A key with every right.
  public var adminKey: String?
  public var testPayments: Bool
  /// Where shoppers reach the shop, with no slash at the end.
  public var publicURL: String
  /// Whether webhooks may go to loopback and private networks.
  public var allowsPrivateWebhooks: Bool
  public var edge: EdgePolicy
  /// Whether only the API is served.
  public var isHeadless: Bool = false
  /// How far behind the database may be before new requests are refused; `nil` is any amount.
  public var longestWait: Duration?

  public init(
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
