import Models

/// Records money that the merchant has taken themselves.
public struct RecordOrderPayment: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.recordPayment", "Records that some or all of the balance was paid outside the shop.",
    permission: .money, route: Route(.post, "/v1/admin/orders/{orderId}/payments"))
  public static let fields: [Field] = [
    .orderId, Field("amount", "What has come; the whole balance if absent.", .range(1...Limits.amount)), .reason,
    .version,
  ]

  public var orderId: OrderID
  public var amount: Money?
  public var reason: String?
  public var version: Int?

  public init(orderId: OrderID, amount: Money? = nil, reason: String? = nil, version: Int? = nil) {
    self.orderId = orderId
    self.amount = amount
    self.reason = reason
    self.version = version
  }
}

/// Lets the buyer off. It is booked as a refund that pays nothing out, and takes its share of the tax.
public struct WaiveOrderBalance: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.waiveBalance", "Takes some or all of the balance off what the buyer owes.", permission: .money,
    route: Route(.post, "/v1/admin/orders/{orderId}/waivers"))
  public static let fields: [Field] = [
    .orderId, Field("amount", "The whole balance if absent.", .range(1...Limits.amount)), .reason, .version,
  ]

  public var orderId: OrderID
  public var amount: Money?
  public var reason: String?
  public var version: Int?

  public init(orderId: OrderID, amount: Money? = nil, reason: String? = nil, version: Int? = nil) {
    self.orderId = orderId
    self.amount = amount
    self.reason = reason
    self.version = version
  }
}

/// Asks the buyer for the balance.
public struct RequestOrderPayment: Command {
  public static let declaration: Declaration<Order> = .init(
    "order.requestPayment", "Mails the buyer the link to the order's page, where they can pay its balance.",
    permission: .editOrders,
    route: Route(.post, "/v1/admin/orders/{orderId}/request-payment"))
  public static let fields: [Field] = [.orderId]

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// Pays a balance. Sending it again never pays twice: it reports how the payment stands.
public struct PayOrderBalance: Workflow {
  /// How the payment stands.
  public struct Outcome: Codable, Equatable, Sendable, SecretBearing {
    public var order: Order
    /// What the buyer must do, before sending the request again.
    public var nextAction: NextAction?

    public init(order: Order, nextAction: NextAction? = nil) {
      self.order = order
      self.nextAction = nextAction
    }

    public var holdsSecret: Bool { nextAction != nil }
  }

  public static let declaration: Declaration<Outcome> = .init(
    "order.pay", "Pays an order's balance.", access: .anyone, route: Route(.post, "/v1/orders/{orderId}/payments"),
    rateLimit: .payment)
  public static let fields: [Field] = [
    .orderId, Field("expectedAmount", "The balance that the buyer saw. If it has changed, nothing is charged."),
    Field("payment", "How to pay; not needed to ask how a payment stands."),
  ]

  public var orderId: OrderID
  public var expectedAmount: Money
  public var payment: PaymentMethod?

  public init(orderId: OrderID, expectedAmount: Money, payment: PaymentMethod? = nil) {
    self.orderId = orderId
    self.expectedAmount = expectedAmount
    self.payment = payment
  }
}

/// Stops a payment of the balance. If its money came first, the reply shows it paid.
public struct CancelOrderPayment: Workflow {
  public static let declaration: Declaration<Order> = .init(
    "order.cancelPayment", "Stops a payment of the balance that is under way, or promised by hand.", access: .anyone,
    route: Route(.post, "/v1/orders/{orderId}/cancel-payment"))
  public static let fields: [Field] = [.orderId]

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}
