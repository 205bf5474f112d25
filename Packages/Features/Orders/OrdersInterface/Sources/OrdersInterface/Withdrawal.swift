import Models

/// A buyer's statement that they withdraw from an order. It is taken whatever the shop's own terms for returns say.
public struct WithdrawFromOrder: Command {
  public static let declaration: Declaration<Withdrawal> = .init(
    "order.withdraw", "Withdraws from an order: opens a return for what was sent, and mails a dated receipt.",
    access: .anyone,
    route: Route(.post, "/v1/withdrawals"), rateLimit: .accountMail)
  public static let fields: [Field] = [
    Field("name", "Who withdraws.", .length(1...255)), Field("orderNumber", "The order.", .range(1...Limits.amount)),
    Field("email", "The order's, to which the receipt goes.", .length(3...254), .format(.email)),
    Field("part", "Which items, if not all.", .multiline(1000)),
  ]

  public var name: String
  public var orderNumber: Int
  public var email: String
  public var part: String?

  public init(name: String, orderNumber: Int, email: String, part: String? = nil) {
    self.name = name
    self.orderNumber = orderNumber
    self.email = email
    self.part = part
  }
}

/// What a buyer has stated, and when.
public struct Withdrawal: Codable, Equatable, Sendable {
  public var name: String
  public var orderNumber: Int
  public var part: String?
  public var receivedAt: Timestamp

  public init(name: String, orderNumber: Int, part: String? = nil, receivedAt: Timestamp) {
    self.name = name
    self.orderNumber = orderNumber
    self.part = part
    self.receivedAt = receivedAt
  }
}

/// A buyer has withdrawn from an order, or from a part of it.
public struct OrderWithdrawn: OrderEvent, WebhookEvent {
  public static let name: String = "order.withdrawn"

  public var order: Order
  public var withdrawal: Withdrawal

  public init(order: Order, withdrawal: Withdrawal) {
    self.order = order
    self.withdrawal = withdrawal
  }
}
