import Models

extension Contract {
  /// Payments' messages.
  public static let payments: Contract = Contract(
    feature: "Payments",
    requests: [
      ListPayments.self, GiveUpPayment.self, GetManualPayments.self, UpdateManualPayments.self, GetTransfer.self,
      GetStripe.self,
      ConnectStripe.self, DisconnectStripe.self,
      ReceiveStripeEvent.self, CheckUpPayments.self, RecoverPayment.self, RecoverRefund.self, AuditPayments.self,
      ReceivePaymentEvent.self,
    ],
    events: [PaymentChanged.self, RefundChanged.self, DisputeReported.self])
}

/// Lists attempts to pay.
public struct ListPayments: Query {
  public static let declaration: Declaration<Page<Payment>> = .init(
    "payment.list", "Lists attempts to pay, newest first.", permission: .money,
    route: Route(.get, "/v1/admin/payments"))
  public static let fields: [Field] = [Field("status", "Only those with this status."), .cursor, .limit]

  public var status: Payment.Status?
  public var cursor: String?
  public var limit: Int?

  public init(status: Payment.Status? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.status = status
    self.cursor = cursor
    self.limit = limit
  }
}

/// Ends a payment that is under way, even if its provider cannot be asked. Money that comes all the same is refunded.
public struct GiveUpPayment: Workflow {
  public static let declaration: Declaration<Payment> = .init(
    "payment.giveUp", "Ends a stuck payment, and reopens its checkout, unless the money has come.",
    permission: .money, route: Route(.post, "/v1/admin/payments/{paymentId}/give-up"))
  public static let fields: [Field] = [
    Field("paymentId", "The payment: open, requiring action, or pending for an order that is cancelled.")
  ]

  public var paymentId: PaymentID

  public init(paymentId: PaymentID) {
    self.paymentId = paymentId
  }
}

/// Payments' part of `shopd doctor`. It never moves real money.
public struct CheckUpPayments: Checkup {
  public static let declaration: Declaration<[Diagnosis]> = .init(
    "payment.checkUp", "Tries Stripe's key and, with test keys, a payment, its refund and its event.",
    access: .admin(.settings), route: Route(.post, "/v1/admin/payment-providers/check-up"))

  public init() {}
}

/// Reads the `manual` provider's settings.
public struct GetManualPayments: Query {
  public static let declaration: Declaration<ManualPayments> = .init(
    "payment.getManual", "Shows the settings for bank transfer and cash on delivery.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/payment-providers/manual"))

  public init() {}
}

/// Changes the `manual` provider's settings. Clearing one brings back its default.
public struct UpdateManualPayments: Command {
  public static let declaration: Declaration<ManualPayments> = .init(
    "payment.updateManual", "Changes the settings for bank transfer and cash on delivery.", access: .admin(.settings),
    route: Route(.patch, "/v1/admin/payment-providers/manual"))
  public static let fields: [Field] = [
    Field("enabled", "Whether shoppers can choose bank transfer."),
    Field("cashOnDelivery", "Whether they can choose cash on delivery."),
    Field("iban", "The account for transfers. An order in euros shows it as a QR code too.", .length(1...64)),
    Field("accountHolder", "Whose account it is, as the bank has it.", .length(1...70)),
    Field("instructions", "Shown on the order: how to pay.", .multiline(2000)),
    Field(
      "cancelAfterSeconds", "How long a new order may stay unpaid and unfulfilled; 0 is for ever.",
      .range(0...366 * 86_400)),
    Field("unpaidOrderLimit", "How many unpaid orders one client may have; 0 is any number.", .range(0...1_000_000)),
    Field(
      "unpaidUnitLimit", "How many units of limited stock those may be for, together; 0 is any number.",
      .range(0...1_000_000)),
  ]

  public var enabled: Patch<Bool>?
  public var instructions: Patch<String>?
  public var cancelAfterSeconds: Patch<Int>?
  public var unpaidOrderLimit: Patch<Int>?
  public var unpaidUnitLimit: Patch<Int>?
  public var cashOnDelivery: Patch<Bool>?
  public var iban: Patch<String>?
  public var accountHolder: Patch<String>?

  public init(
    enabled: Patch<Bool>? = nil, instructions: Patch<String>? = nil, cancelAfterSeconds: Patch<Int>? = nil,
    unpaidOrderLimit: Patch<Int>? = nil, unpaidUnitLimit: Patch<Int>? = nil, cashOnDelivery: Patch<Bool>? = nil,
    iban: Patch<String>? = nil, accountHolder: Patch<String>? = nil
  ) {
    self.enabled = enabled
    self.instructions = instructions
    self.cancelAfterSeconds = cancelAfterSeconds
    self.unpaidOrderLimit = unpaidOrderLimit
    self.unpaidUnitLimit = unpaidUnitLimit
    self.cashOnDelivery = cashOnDelivery
    self.iban = iban
    self.accountHolder = accountHolder
  }
}

/// Reads where to send the money for an order that awaits it, for whoever may see the order.
public struct GetTransfer: Query {
  /// The account, if the shop has given one.
  public struct Account: Codable, Equatable, Sendable {
    public var iban: String?
    public var accountHolder: String?
    /// For a banking app, in the EPC's format: a row of `1` and `0` for each row of squares. Only euros have one.
    public var qrCode: [String]?

    public init(iban: String? = nil, accountHolder: String? = nil, qrCode: [String]? = nil) {
      self.iban = iban
      self.accountHolder = accountHolder
      self.qrCode = qrCode
    }
  }

  public static let declaration: Declaration<Account> = .init(
    "payment.getTransfer", "Gives the account for a bank transfer, and its QR code.", access: .anyone,
    route: Route(.get, "/v1/orders/{orderId}/transfer"))
  public static let fields: [Field] = [Field("orderId", "The order.")]

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Stripe's word that something has changed. It is verified, and then the payment is read again from Stripe.
public struct ReceiveStripeEvent: Workflow {
  public static let declaration: Declaration<Done> = .init(
    "payment.receiveStripeEvent", "Where Stripe sends its events.", access: .anyone,
    route: Route(.post, "/v1/payments/stripe/events", headers: ["signature": "Stripe-Signature"]))
  public static let fields: [Field] = [
    Field("body", "The event, byte for byte."),
    Field("signature", "Stripe's signature of the body.", .length(0...2048)),
  ]

  public var body: Upload
  public var signature: String?

  public init(body: Upload, signature: String? = nil) {
    self.body = body
    self.signature = signature
  }
}

/// Any other provider's word that something has changed. Its gateway verifies it, and the payment is read again.
public struct ReceivePaymentEvent: Workflow {
  public static let declaration: Declaration<Done> = .init(
    "payment.receiveEvent", "Where a provider sends its events, with its signature in the header that it uses.",
    access: .anyone,
    route: Route(.post, "/v1/payments/{provider}/events", headersField: "headers", isFallback: true),
    carriesSecret: true)
  public static let fields: [Field] = [
    Field("provider", "The provider's id."),
    Field("body", "The event, byte for byte."),
    Field("headers", "The headers that came with it, by lower-case name.", .multiline(65_536)),
  ]

  public var provider: ProviderID
  public var body: Upload
  public var headers: [String: String]?

  public init(provider: ProviderID, body: Upload, headers: [String: String]? = nil) {
    self.provider = provider
    self.body = body
    self.headers = headers
  }
}
