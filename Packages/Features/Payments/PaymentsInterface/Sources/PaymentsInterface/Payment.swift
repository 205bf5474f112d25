import Models

/// One attempt to pay for a checkout.
public struct Payment: Codable, Equatable, Sendable {
  /// How an attempt stands.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    /// The outcome is not yet known.
    public static let open: Self = "open"
    public static let requiresAction: Self = "requiresAction"
    /// Promised, and not yet arrived.
    public static let pending: Self = "pending"
    public static let succeeded: Self = "succeeded"
    public static let declined: Self = "declined"
    public static let canceled: Self = "canceled"
    public static let known: [Self] = [open, requiresAction, pending, succeeded, declined, canceled]
  }

  public var id: PaymentID
  public var checkoutId: CheckoutID
  public var provider: ProviderID
  /// The provider's own name for it.
  public var reference: String?
  public var status: Status
  public var amount: Money
  public var currency: Currency
  /// What the provider has given back, or is giving back.
  public var refunded: Money
  /// Whether its checkout or order was given up first. Any money that it brings is refunded.
  public var abandoned: Bool
  public var declineReason: String?
  /// How the buyer is to pay, for a `manual` payment.
  public var instructions: String?
  /// When a `manual` payment is given up, if it ever is.
  public var dueAt: Timestamp?
  /// For the provider `manual`.
  public var way: ManualWay?
  public var createdAt: Timestamp
  /// The order whose balance it pays. A checkout's own payment has none.
  public var orderId: OrderID?

  public init(
    id: PaymentID, checkoutId: CheckoutID, provider: ProviderID, reference: String? = nil, status: Status,
    amount: Money, currency: Currency, refunded: Money = 0, abandoned: Bool = false, declineReason: String? = nil,
    instructions: String? = nil, dueAt: Timestamp? = nil, createdAt: Timestamp, orderId: OrderID? = nil
  ) {
    self.id = id
    self.checkoutId = checkoutId
    self.provider = provider
    self.reference = reference
    self.status = status
    self.amount = amount
    self.currency = currency
    self.refunded = refunded
    self.abandoned = abandoned
    self.declineReason = declineReason
    self.instructions = instructions
    self.dueAt = dueAt
    self.createdAt = createdAt
    self.orderId = orderId
  }
}

/// The settings of the `manual` provider: bank transfer or cash on delivery.
public struct ManualPayments: Codable, Equatable, Sendable {
  public var enabled: Bool
  public var instructions: String
  /// How long an unpaid, unfulfilled order waits before it cancels itself; 0 is for ever.
  public var cancelAfterSeconds: Int
  /// How many unpaid orders one client may have, while rates are limited; 0 is any number.
  public var unpaidOrderLimit: Int?
  /// How many units those orders may be for, together; 0 is any number.
  public var unpaidUnitLimit: Int?
  /// Whether cash on delivery is offered. `enabled` is for bank transfer.
  public var cashOnDelivery: Bool? = false
  public var iban: String?
  public var accountHolder: String?

  public init(
    enabled: Bool, instructions: String, cancelAfterSeconds: Int, unpaidOrderLimit: Int? = 10,
    unpaidUnitLimit: Int? = 50
  ) {
    self.enabled = enabled
    self.instructions = instructions
    self.cancelAfterSeconds = cancelAfterSeconds
    self.unpaidOrderLimit = unpaidOrderLimit
    self.unpaidUnitLimit = unpaidUnitLimit
  }
}
