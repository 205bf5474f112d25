import Models

/// What a storefront needs before it can sell.
public struct Shop: PlainCodable, Equatable, Sendable {
  public var name: String
  public var logoUrl: String?
  /// Such as `#1f6f5c`.
  public var accentColor: String?
  /// The shop's pages, as text or simple HTML.
  public var terms: String?
  public var privacy: String?
  public var returns: String?
  public var markets: [MarketSummary]
  public var paymentProviders: [PaymentProvider]

  public init(
    name: String, logoUrl: String? = nil, accentColor: String? = nil, terms: String? = nil, privacy: String? = nil,
    returns: String? = nil, markets: [MarketSummary], paymentProviders: [PaymentProvider]
  ) {
    self.name = name
    self.logoUrl = logoUrl
    self.accentColor = accentColor
    self.terms = terms
    self.privacy = privacy
    self.returns = returns
    self.markets = markets
    self.paymentProviders = paymentProviders
  }

  /// Those that its markets sell in, the default market's first.
  public var currencies: [Currency] {
    var seen: Set<Currency> = []
    return (markets.filter { $0.id == .default } + markets).map(\.currency).filter { seen.insert($0).inserted }
  }
}

/// Reads the shop's public settings.
public struct GetShop: Query {
  public static let declaration: Declaration<Shop> = .init(
    "shop.get", "Shows the shop's name, markets and payment providers.", access: .anyone, route: Route(.get, "/v1/shop")
  )

  public init() {}
}

/// Changes the shop's own settings.
public struct UpdateShop: Command {
  public static let declaration: Declaration<Shop> = .init(
    "shop.update", "Changes the shop's name, look and pages.", permission: .shop,
    route: Route(.patch, "/v1/admin/shop"))
  public static let fields: [Field] = [
    Field("name", "What shoppers call the shop.", .length(1...100)),
    Field("logoUrl", "Where its logo is.", .length(1...2048), .format(.pictureAddress)),
    Field("accentColor", "The colour of its buttons and links.", .format(.color)),
    Field("terms", "Its terms, as text or simple HTML.", .multiline(50_000)),
    Field("privacy", "Its privacy page.", .multiline(50_000)),
    Field("returns", "Its returns page.", .multiline(50_000)),
  ]

  public var name: Patch<String>?
  public var logoUrl: Patch<String>?
  public var accentColor: Patch<String>?
  public var terms: Patch<String>?
  public var privacy: Patch<String>?
  public var returns: Patch<String>?

  public init(
    name: Patch<String>? = nil, logoUrl: Patch<String>? = nil, accentColor: Patch<String>? = nil,
    terms: Patch<String>? = nil, privacy: Patch<String>? = nil, returns: Patch<String>? = nil
  ) {
    self.name = name
    self.logoUrl = logoUrl
    self.accentColor = accentColor
    self.terms = terms
    self.privacy = privacy
    self.returns = returns
  }
}
