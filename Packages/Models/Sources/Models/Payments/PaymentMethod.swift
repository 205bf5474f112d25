/// How a shopper wants to pay.
public struct PaymentMethod: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("provider", "One of the providers that shop.get lists."),
    Field(
      "token",
      "The provider's token for the card; for test: ok, declined or action; for manual: transfer, cash or invoice.",
      .length(1...255)),
    Field("returnUrl", "Where the provider sends the shopper back to.", .length(1...2048), .format(.webAddress)),
  ]

  public var provider: ProviderID
  public var token: String?
  public var returnUrl: String?

  public init(provider: ProviderID, token: String? = nil, returnUrl: String? = nil) {
    self.provider = provider
    self.token = token
    self.returnUrl = returnUrl
  }
}

/// How money reaches the shop with the provider `manual`. It is that provider's token.
public struct ManualWay: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let transfer: Self = "transfer"
  public static let cash: Self = "cash"
  public static let invoice: Self = "invoice"
  public static let known: [Self] = [transfer, cash, invoice]

  /// What shoppers call it.
  public var title: String {
    self == .cash ? say("Cash on delivery") : self == .invoice ? say("On invoice") : say("Bank transfer")
  }
}

/// A provider that the shop takes payments through.
public struct PaymentProvider: Codable, Equatable, Sendable {
  public var id: ProviderID
  /// What the provider's own browser library needs, if it has one.
  public var publicKey: String?
  /// What shoppers see it called. The built-in providers have none, and screens name those themselves.
  public var title: String?

  /// Those that `manual` offers to anyone.
  public var ways: [ManualWay]?

  public init(id: ProviderID, publicKey: String? = nil, title: String? = nil, ways: [ManualWay]? = nil) {
    self.ways = ways
    self.title = title
    self.id = id
    self.publicKey = publicKey
  }
}

/// What the shopper must do before a payment can go on.
public struct NextAction: Codable, Equatable, Sendable {
  /// The kind of step.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    /// Send the shopper to `url`.
    public static let redirect: Self = "redirect"
    /// Hand `clientSecret` to the provider's browser library.
    public static let confirm: Self = "confirm"
    public static let known: [Self] = [redirect, confirm]
  }

  public var type: Kind
  public var url: String?
  public var clientSecret: String?

  public init(type: Kind, url: String? = nil, clientSecret: String? = nil) {
    self.type = type
    self.url = url
    self.clientSecret = clientSecret
  }

  /// What may be stored of it. Stripe's links to a bank's challenge have the client secret in their query.
  public var withoutSecrets: NextAction { NextAction(type: type, url: url?.contains("_secret") == true ? nil : url) }
}
