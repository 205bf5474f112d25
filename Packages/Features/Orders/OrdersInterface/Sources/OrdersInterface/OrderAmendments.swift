import Models

extension Order {
  /// A payment or a gift card that pays some of an order.
  public struct Tender: PlainCodable, Equatable, Sendable {
    /// What kind of money it is.
    public struct Kind: Choice {
      public let rawValue: String

      public init(rawValue: String) {
        self.rawValue = rawValue
      }

      public static let payment: Self = "payment"
      public static let giftCard: Self = "giftCard"
      public static let known: [Self] = [payment, giftCard]
    }

    /// Whether its money has come.
    public struct Status: Choice {
      public let rawValue: String

      public init(rawValue: String) {
        self.rawValue = rawValue
      }

      /// The buyer is at the provider's.
      public static let underWay: Self = "underWay"
      /// Promised.
      public static let pending: Self = "pending"
      public static let paid: Self = "paid"
      public static let failed: Self = "failed"
      public static let known: [Self] = [underWay, pending, paid, failed]
    }

    /// The payment's or the gift card's.
    public var id: String
    public var kind: Kind
    public var status: Status
    public var amount: Money
    public var refunded: Money
    public var provider: ProviderID?
    /// The end of a gift card's code.
    public var lastCharacters: String?
    /// How to pay, while a `manual` payment is pending.
    public var instructions: String?

    public init(
      id: String, kind: Kind, status: Status, amount: Money, refunded: Money = 0, provider: ProviderID? = nil,
      lastCharacters: String? = nil, instructions: String? = nil
    ) {
      self.id = id
      self.kind = kind
      self.status = status
      self.amount = amount
      self.refunded = refunded
      self.provider = provider
      self.lastCharacters = lastCharacters
      self.instructions = instructions
    }
  }

  /// One change to what was sold.
  public struct Edit: PlainCodable, Equatable, Sendable {
    /// Units that joined or left.
    public struct Line: PlainCodable, Equatable, Sendable {
      public var lineId: LineID
      /// With its options.
      public var title: String
      public var quantity: Int
      /// With its tax.
      public var total: Money

      public init(lineId: LineID, title: String, quantity: Int, total: Money) {
        self.lineId = lineId
        self.title = title
        self.quantity = quantity
        self.total = total
      }
    }

    public var id: EditID
    public var added: [Line]
    public var removed: [Line]
    /// The return whose exchange it is.
    public var returnId: ReturnID?
    public var reason: String?
    public var createdAt: Timestamp

    public init(
      id: EditID, added: [Line], removed: [Line], returnId: ReturnID? = nil, reason: String? = nil, createdAt: Timestamp
    ) {
      self.id = id
      self.added = added
      self.removed = removed
      self.returnId = returnId
      self.reason = reason
      self.createdAt = createdAt
    }
  }

  /// Some units of a variant that are to join an order.
  public struct Addition: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("variant", "A variant's id or SKU."),
      Field("quantity", "How many; 1 if absent.", .range(1...Limits.lineQuantity)),
    ]

    public var variant: VariantReference
    public var quantity: Int?

    public init(variant: VariantReference, quantity: Int? = nil) {
      self.variant = variant
      self.quantity = quantity
    }
  }

  /// What gift cards paid of it.
  public var paidByGiftCards: Money { tenders?.total { $0.kind == .giftCard ? $0.amount : 0 } ?? 0 }

  /// What the buyer has neither paid nor promised.
  public var amountDue: Money {
    max(
      0,
      Money(balance ?? 0)
        - (tenders ?? []).filter { $0.status == .pending || $0.status == .underWay }.total(of: \.amount))
  }
}

/// Where a refund goes first. What that tender cannot take goes to the others.
public struct RefundDestination: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// The gift cards that paid.
  public static let giftCards: Self = "giftCards"
  public static let payments: Self = "payments"
  /// A new card, which is mailed to the buyer.
  public static let storeCredit: Self = "storeCredit"
  public static let known: [Self] = [giftCards, payments, storeCredit]
}

/// Names an edit.
public struct EditID: RandomID {
  public static let prefix: String = "edit"

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}
