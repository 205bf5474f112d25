import Models

/// Money that the shop owes to whoever has a code.
public struct GiftCard: Codable, Equatable, Sendable {
  /// Where a card came from.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    /// Bought in an order.
    public static let sold: Self = "sold"
    /// Given by the merchant.
    public static let issued: Self = "issued"
    /// A refund that stayed in the shop, or a customer's own card.
    public static let storeCredit: Self = "storeCredit"
    public static let known: [Self] = [sold, issued, storeCredit]
  }

  /// Whether a card can be spent.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let active: Self = "active"
    public static let empty: Self = "empty"
    public static let expired: Self = "expired"
    public static let disabled: Self = "disabled"
    public static let known: [Self] = [active, empty, expired, disabled]
  }

  public var id: GiftCardID
  public var kind: Kind
  public var status: Status
  /// The end of each of its codes.
  public var lastCharacters: String
  public var currency: Currency
  /// What it began with.
  public var amount: Money
  public var balance: Money
  /// The part of `balance` that checkouts hold.
  public var held: Money
  public var expiresAt: Timestamp?
  /// Where its code is mailed.
  public var email: String?
  /// Who may spend it without its code, once signed in.
  public var customerId: CustomerID?
  /// The order that sold it, or that it refunds.
  public var orderId: OrderID?
  /// What its mail tells the reader.
  public var message: String?
  public var language: String?
  public var createdAt: Timestamp
  /// Only in the reply that makes it. The shop keeps its hash alone.
  public var code: String?

  public init(
    id: GiftCardID, kind: Kind, status: Status, lastCharacters: String, currency: Currency, amount: Money,
    balance: Money, held: Money = 0, expiresAt: Timestamp? = nil, email: String? = nil, customerId: CustomerID? = nil,
    orderId: OrderID? = nil, message: String? = nil, language: String? = nil, createdAt: Timestamp, code: String? = nil
  ) {
    self.id = id
    self.kind = kind
    self.status = status
    self.lastCharacters = lastCharacters
    self.currency = currency
    self.amount = amount
    self.balance = balance
    self.held = held
    self.expiresAt = expiresAt
    self.email = email
    self.customerId = customerId
    self.orderId = orderId
    self.message = message
    self.language = language
    self.createdAt = createdAt
    self.code = code
  }
}

extension GiftCard: SecretBearing {
  public var holdsSecret: Bool { code != nil }
}

/// What a card's holder may know of it.
public struct GiftCardBalance: Codable, Equatable, Sendable {
  public var lastCharacters: String
  public var status: GiftCard.Status
  public var currency: Currency
  public var balance: Money
  public var expiresAt: Timestamp?

  public init(
    lastCharacters: String, status: GiftCard.Status, currency: Currency, balance: Money, expiresAt: Timestamp? = nil
  ) {
    self.lastCharacters = lastCharacters
    self.status = status
    self.currency = currency
    self.balance = balance
    self.expiresAt = expiresAt
  }
}

/// One change to a card's balance.
public struct GiftCardEntry: Codable, Equatable, Sendable {
  /// Why a balance changed.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let sale: Self = "sale"
    public static let issue: Self = "issue"
    /// A refund as store credit.
    public static let credit: Self = "credit"
    public static let spend: Self = "spend"
    /// Of an order that the card paid for.
    public static let refund: Self = "refund"
    /// The card's own sale was refunded. If that refund is refused, another entry gives it back.
    public static let void: Self = "void"
    public static let adjustment: Self = "adjustment"
    public static let known: [Self] = [sale, issue, credit, spend, refund, void, adjustment]
  }

  public var kind: Kind
  /// In minor units; below zero it takes money off.
  public var change: Int
  public var currency: Currency
  /// After the change.
  public var balance: Money
  public var orderId: OrderID?
  public var reason: String?
  public var createdAt: Timestamp

  public init(
    kind: Kind, change: Int, currency: Currency, balance: Money, orderId: OrderID? = nil, reason: String? = nil,
    createdAt: Timestamp
  ) {
    self.kind = kind
    self.change = change
    self.currency = currency
    self.balance = balance
    self.orderId = orderId
    self.reason = reason
    self.createdAt = createdAt
  }
}

/// How the cards of one currency moved in a period. Each change is in minor units, and they lead from `opening` to
/// `outstanding`.
public struct GiftCardReport: Codable, Equatable, Sendable {
  public var currency: Currency
  public var opening: Money
  /// By the kind of entry.
  public var changes: [GiftCardEntry.Kind: Int]
  /// All balances at the end of the period.
  public var outstanding: Money
  /// What is on expired or disabled cards today. It is part of today's `outstanding`.
  public var unusable: Money

  public init(
    currency: Currency, opening: Money, changes: [GiftCardEntry.Kind: Int], outstanding: Money, unusable: Money
  ) {
    self.currency = currency
    self.opening = opening
    self.changes = changes
    self.outstanding = outstanding
    self.unusable = unusable
  }
}
