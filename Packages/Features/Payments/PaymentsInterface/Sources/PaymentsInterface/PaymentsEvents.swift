import Models

/// A payment has a new status, or still requires action and may have a new one.
public struct PaymentChanged: Event, Equatable {
  public static let name: String = "payment.changed"

  public var payment: Payment
  /// What the shopper must do, if the payment requires action.
  public var nextAction: NextAction?

  public init(payment: Payment, nextAction: NextAction? = nil) {
    self.payment = payment
    self.nextAction = nextAction
  }

  /// A durable subscriber's events are stored, so only inline ones get the action's secrets.
  public func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(payment, forKey: .payment)
    try container.encodeIfPresent(nextAction?.withoutSecrets, forKey: .nextAction)
  }

  private enum CodingKeys: CodingKey {
    case payment, nextAction
  }
}

/// A refund has a new status. It may be one that Payments or the provider began, which nobody else yet knows.
public struct RefundChanged: Event, Equatable {
  public static let name: String = "payment.refundChanged"

  public var id: RefundID
  public var paymentId: PaymentID
  public var amount: Money
  public var status: RefundStatus
  public var failureReason: String?
  /// As its payment has it.
  public var orderId: OrderID?

  public init(
    id: RefundID, paymentId: PaymentID, amount: Money, status: RefundStatus, failureReason: String? = nil,
    orderId: OrderID? = nil
  ) {
    self.id = id
    self.paymentId = paymentId
    self.amount = amount
    self.status = status
    self.failureReason = failureReason
    self.orderId = orderId
  }
}

/// The provider has reported a dispute, perhaps as it was before.
public struct DisputeReported: Event, Equatable {
  public static let name: String = "payment.disputeReported"

  public var paymentId: PaymentID
  public var dispute: Dispute
  /// As its payment has it.
  public var orderId: OrderID?

  public init(paymentId: PaymentID, dispute: Dispute, orderId: OrderID? = nil) {
    self.paymentId = paymentId
    self.dispute = dispute
    self.orderId = orderId
  }
}
