import Models

/// Whether the shop has Stripe's keys. They are never shown again.
public struct StripeConnection: Codable, Equatable, Sendable {
  public var status: SecretStatus
  /// Whether keys that were entered are for test mode, in which no money moves.
  public var isTestMode: Bool
  /// Where Stripe must send its events.
  public var eventsUrl: String

  public init(status: SecretStatus, isTestMode: Bool, eventsUrl: String) {
    self.status = status
    self.isTestMode = isTestMode
    self.eventsUrl = eventsUrl
  }
}

/// Reads whether the shop has Stripe's keys.
public struct GetStripe: Query {
  public static let declaration: Declaration<StripeConnection> = .init(
    "payment.getStripe", "Says whether the shop has Stripe's keys.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/stripe"))

  public init() {}
}

/// Stores Stripe's keys, encrypted. Every daemon uses them from its next request.
public struct ConnectStripe: Command {
  public static let declaration: Declaration<StripeConnection> = .init(
    "payment.connectStripe", "Gives the shop Stripe's keys.", access: .admin(.settings),
    route: Route(.put, "/v1/admin/stripe"), carriesSecret: true)
  public static let fields: [Field] = [
    Field("secretKey", "It starts with sk_ or rk_.", .length(1...500)),
    Field("webhookSecret", "The signing secret of the shop's endpoint. It starts with whsec_.", .length(1...500)),
    Field("publishableKey", "For a page that uses Stripe.js. It starts with pk_.", .length(1...500)),
  ]

  public var secretKey: String
  public var webhookSecret: String
  public var publishableKey: String?

  public init(secretKey: String, webhookSecret: String, publishableKey: String? = nil) {
    self.secretKey = secretKey
    self.webhookSecret = webhookSecret
    self.publishableKey = publishableKey
  }
}

/// Forgets the keys that were entered. Stripe's payments can then be neither finished nor refunded.
public struct DisconnectStripe: Command {
  public static let declaration: Declaration<StripeConnection> = .init(
    "payment.disconnectStripe", "Forgets Stripe's keys.", access: .admin(.settings),
    route: Route(.delete, "/v1/admin/stripe"))

  public init() {}
}
