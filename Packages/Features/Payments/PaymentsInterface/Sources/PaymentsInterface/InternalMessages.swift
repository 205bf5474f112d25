import Models

/// The job that follows a payment until it is settled.
public struct RecoverPayment: Workflow {
  public static let declaration: Declaration<Done> = .init(
    internal: "payment.recover", "Settles an open attempt by asking its provider.")

  public var paymentId: PaymentID

  public init(paymentId: PaymentID) {
    self.paymentId = paymentId
  }
}

/// The job that follows a refund until it is settled.
public struct RecoverRefund: Workflow {
  public static let declaration: Declaration<Done> = .init(
    internal: "payment.recoverRefund", "Settles a refund by asking its provider.")

  public var refundId: RefundID

  public init(refundId: RefundID) {
    self.refundId = refundId
  }
}

/// Payments' part of `shopd check`.
public struct AuditPayments: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "payment.audit", "Checks refunds against payments.")

  public init() {}
}
