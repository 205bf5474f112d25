import Models

extension Contract {
  /// GiftCards' messages.
  public static let giftCards: Contract = Contract(
    feature: "GiftCards",
    requests: [
      CheckGiftCard.self, ListOwnGiftCards.self, IssueGiftCard.self, GetGiftCard.self, ListGiftCards.self,
      ListGiftCardEntries.self, UpdateGiftCard.self,
      AdjustGiftCard.self, SendGiftCard.self, ResetGiftCardCode.self, GetGiftCardReport.self, MakeGiftCardCode.self,
      WithdrawGiftCardCode.self, ReissueGiftCard.self,
      AuditGiftCards.self, ExportCustomerGiftCards.self,
    ],
    events: [GiftCardIssued.self, GiftCardMailRequested.self])
}

extension Field {
  fileprivate static let giftCardId: Field = Field("giftCardId", "The gift card.")
  fileprivate static let email: Field = Field("email", "Where to mail its code.", .length(3...254), .format(.email))
  fileprivate static let expiresAt: Field = Field("expiresAt", "When it can no longer be spent; never if absent.")
}

/// Tells a card's holder what is on it.
public struct CheckGiftCard: Command {
  public static let declaration: Declaration<GiftCardBalance> = .init(
    "giftCard.check", "Shows the balance of a gift card's code.", access: .anyone,
    route: Route(.post, "/v1/gift-card-balances"), carriesSecret: true, rateLimit: .code)
  public static let fields: [Field] = [Field("code", "The gift card's code.", .length(1...64))]

  public var code: String

  public init(code: String) {
    self.code = code
  }
}

/// Lists the signed-in customer's store credit.
public struct ListOwnGiftCards: Query {
  public static let declaration: Declaration<[GiftCardBalance]> = .init(
    "giftCard.mine", "Lists the store credit that you can spend.", access: .customer,
    route: Route(.get, "/v1/customer/gift-cards"))

  public init() {}
}

/// Makes a card. A repeat under the same idempotency key gives the same card, with a further code unless its codes have been reset.
public struct IssueGiftCard: Workflow {
  public static let declaration: Declaration<GiftCard> = .init(
    "giftCard.issue", "Makes a gift card or store credit, and shows its code this once.", permission: .giftCards,
    route: Route(.post, "/v1/admin/gift-cards", status: 201))
  public static let fields: [Field] = [
    Field("currency", "The only one in which it can be spent."),
    Field("amount", "What it is worth.", .range(1...1_000_000_000_000)), .email,
    Field("customerId", "Makes it this customer's store credit, mailed to them unless there is an email."), .expiresAt,
    Field("message", "What its mail tells the reader.", .multiline(500)), .language, .reason,
  ]

  public var currency: Currency
  public var amount: Money
  public var email: String?
  public var customerId: CustomerID?
  public var expiresAt: Timestamp?
  public var message: String?
  public var language: String?
  public var reason: String?

  public init(
    currency: Currency, amount: Money, email: String? = nil, customerId: CustomerID? = nil, expiresAt: Timestamp? = nil,
    message: String? = nil, language: String? = nil, reason: String? = nil
  ) {
    self.currency = currency
    self.amount = amount
    self.email = email
    self.customerId = customerId
    self.expiresAt = expiresAt
    self.message = message
    self.language = language
    self.reason = reason
  }
}

/// Reads a card.
public struct GetGiftCard: Query {
  public static let declaration: Declaration<GiftCard> = .init(
    "giftCard.get", "Shows a gift card.", permission: .giftCards,
    route: Route(.get, "/v1/admin/gift-cards/{giftCardId}"))
  public static let fields: [Field] = [.giftCardId]

  public var giftCardId: GiftCardID

  public init(giftCardId: GiftCardID) {
    self.giftCardId = giftCardId
  }
}

/// Finds cards.
public struct ListGiftCards: Query {
  public static let declaration: Declaration<Page<GiftCard>> = .init(
    "giftCard.list", "Lists gift cards, newest first.", permission: .giftCards,
    route: Route(.get, "/v1/admin/gift-cards"))
  public static let fields: [Field] = [
    Field("lastCharacters", "Only those whose code ends in these four."),
    Field("email", "Only those mailed here, whatever the case."),
    Field("customerId", "Only this customer's."),
    Field("orderId", "Only those that this order sold or gave as credit."), .cursor, .limit,
  ]

  public var lastCharacters: String?
  public var email: String?
  public var customerId: CustomerID?
  public var orderId: OrderID?
  public var cursor: String?
  public var limit: Int?

  public init(
    lastCharacters: String? = nil, email: String? = nil, customerId: CustomerID? = nil, orderId: OrderID? = nil,
    cursor: String? = nil, limit: Int? = nil
  ) {
    self.lastCharacters = lastCharacters
    self.email = email
    self.customerId = customerId
    self.orderId = orderId
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads a card's ledger.
public struct ListGiftCardEntries: Query {
  public static let declaration: Declaration<Page<GiftCardEntry>> = .init(
    "giftCard.ledger", "Lists the changes to a gift card's balance, newest first.", permission: .giftCards,
    route: Route(.get, "/v1/admin/gift-cards/{giftCardId}/entries"))
  public static let fields: [Field] = [.giftCardId, .cursor, .limit]

  public var giftCardId: GiftCardID
  public var cursor: String?
  public var limit: Int?

  public init(giftCardId: GiftCardID, cursor: String? = nil, limit: Int? = nil) {
    self.giftCardId = giftCardId
    self.cursor = cursor
    self.limit = limit
  }
}

/// Changes all but a card's balance. A card is never deleted, since its ledger must stay.
public struct UpdateGiftCard: Command {
  public static let declaration: Declaration<GiftCard> = .init(
    "giftCard.update", "Disables or enables a gift card, or changes its expiry or address.", permission: .giftCards,
    route: Route(.patch, "/v1/admin/gift-cards/{giftCardId}"))
  public static let fields: [Field] = [.giftCardId, Field("enabled", "Whether it can be spent."), .expiresAt, .email]

  public var giftCardId: GiftCardID
  public var enabled: Patch<Bool>?
  public var expiresAt: Patch<Timestamp>?
  public var email: Patch<String>?

  public init(
    giftCardId: GiftCardID, enabled: Patch<Bool>? = nil, expiresAt: Patch<Timestamp>? = nil, email: Patch<String>? = nil
  ) {
    self.giftCardId = giftCardId
    self.enabled = enabled
    self.expiresAt = expiresAt
    self.email = email
  }
}

/// Corrects a balance.
public struct AdjustGiftCard: Command {
  public static let declaration: Declaration<GiftCard> = .init(
    "giftCard.adjust", "Adds to a gift card's balance, or takes from it.", permission: .giftCards,
    route: Route(.post, "/v1/admin/gift-cards/{giftCardId}/adjustments"))
  public static let fields: [Field] = [
    .giftCardId,
    Field("by", "In minor units; below zero it takes money off.", .range(-1_000_000_000_000...1_000_000_000_000)),
    .reason,
  ]

  public var giftCardId: GiftCardID
  public var by: Int
  public var reason: String?

  public init(giftCardId: GiftCardID, by: Int, reason: String? = nil) {
    self.giftCardId = giftCardId
    self.by = by
    self.reason = reason
  }
}

/// Mails a card again. Its earlier codes still work.
public struct SendGiftCard: Command {
  public static let declaration: Declaration<GiftCard> = .init(
    "giftCard.send", "Mails a further code for a gift card to its address.", permission: .giftCards,
    route: Route(.post, "/v1/admin/gift-cards/{giftCardId}/send"))
  public static let fields: [Field] = [.giftCardId]

  public var giftCardId: GiftCardID

  public init(giftCardId: GiftCardID) {
    self.giftCardId = giftCardId
  }
}

/// For a code that is lost, stolen or was never mailed.
public struct ResetGiftCardCode: Command {
  public static let declaration: Declaration<GiftCard> = .init(
    "giftCard.resetCode", "Replaces every code of a gift card with a new one, and shows it this once.",
    permission: .giftCards,
    route: Route(.post, "/v1/admin/gift-cards/{giftCardId}/reset-code"), carriesSecret: true)
  public static let fields: [Field] = [.giftCardId]

  public var giftCardId: GiftCardID

  public init(giftCardId: GiftCardID) {
    self.giftCardId = giftCardId
  }
}

/// Adds up the ledger.
public struct GetGiftCardReport: Query {
  public static let declaration: Declaration<[GiftCardReport]> = .init(
    "giftCard.report", "Gives what is outstanding on gift cards in each currency, and how it came to be.",
    permission: .reports, route: Route(.get, "/v1/admin/gift-card-report"))
  public static let fields: [Field] = [
    Field("from", "The start of the period; the shop's if absent."), Field("before", "Its end; now if absent."),
  ]

  public var from: Timestamp?
  public var before: Timestamp?

  public init(from: Timestamp? = nil, before: Timestamp? = nil) {
    self.from = from
    self.before = before
  }
}
