import CoreServicesInterface
import Models

/// What the features above Payments may ask it.
///
/// Every change to a payment is published as ``PaymentChanged``, in the transaction that records it, whether a
/// request, the provider or the recovery job found it out.
public protocol PaymentsUseCase: Sendable {
  /// The providers that shoppers can choose.
  func providers(in transaction: any Transaction) throws -> [PaymentProvider]

  /// Records an attempt, and the job that settles it if nobody else does. No money moves yet.
  func begin(_ request: PaymentRequest, in transaction: any Transaction) throws -> PaymentID

  /// The same, for a caller that goes straight on to confirm the payment once this transaction has committed.
  func beginToConfirm(_ request: PaymentRequest, in transaction: any Transaction) throws -> BegunPayment

  /// Tells the merchant of a refusal by `begin` that they should know of, since that undid its own transaction.
  func reportRefusals(in workflow: any WorkflowContext) async

  /// Calls the provider, and records what it says. If it cannot be reached, the payment is returned as it stood.
  func advance(_ id: PaymentID, by step: PaymentStep, in workflow: any WorkflowContext) async throws -> Payment

  /// Leaves it to the payment's own job to cancel it, and returns without waiting for the provider.
  func cancelSoon(_ id: PaymentID, in workflow: any WorkflowContext) async throws

  /// How long a shopper must be given to pay this way, if the usual few minutes are too few.
  func secondsToPay(by method: PaymentMethod) -> Int?

  /// Keeps a payment and its refunds as they are until the transaction ends. It comes before the order's lock.
  func lock(_ id: PaymentID, in transaction: any Transaction) throws

  /// Records an attempt for money that the merchant has taken themselves, whether or not shoppers may choose `manual`.
  /// The caller marks it paid in the same transaction.
  func beginByHand(_ request: PaymentRequest, in transaction: any Transaction) throws -> PaymentID

  /// Changes what a pending `manual` payment is for.
  func setAmount(of id: PaymentID, to amount: Money, in transaction: any Transaction) throws

  /// Asks the provider what the shopper must do about a payment that requires action.
  func nextAction(for id: PaymentID, in workflow: any WorkflowContext) async throws -> NextAction?

  /// Records that a pending `manual` payment has arrived.
  func markPaid(_ id: PaymentID, in transaction: any Transaction) throws

  /// Records that all of a payment's order has been shipped, so that it keeps no stock off sale.
  func noteShipped(_ id: PaymentID, in transaction: any Transaction) throws

  /// Gives up a pending payment whose order is cancelled. Should the money come all the same, it is refunded.
  func abandon(_ id: PaymentID, in transaction: any Transaction) throws

  /// Records a refund, and the job that finishes it if nobody else does. Its changes are published as ``RefundChanged``.
  func beginRefund(_ id: RefundID, of payment: PaymentID, amount: Money, in transaction: any Transaction) throws

  /// Asks the provider for the refund, and records what it says, if anything.
  func advanceRefund(_ id: RefundID, in workflow: any WorkflowContext) async throws
}

extension PaymentsUseCase {
  public func beginToConfirm(_ request: PaymentRequest, in transaction: any Transaction) throws -> BegunPayment {
    let id = try begin(request, in: transaction)
    return BegunPayment(id: id) { try await advance(id, by: .confirm(request.method), in: $0) }
  }

  public func cancelSoon(_ id: PaymentID, in workflow: any WorkflowContext) async throws {
    _ = try await advance(id, by: .cancel, in: workflow)
  }

  public func secondsToPay(by method: PaymentMethod) -> Int? { nil }

  public func beginByHand(_ request: PaymentRequest, in transaction: any Transaction) throws -> PaymentID {
    try begin(request, in: transaction)
  }

  public func setAmount(of id: PaymentID, to amount: Money, in transaction: any Transaction) throws {
    throw Problem.unsupported("Changing a payment's amount")
  }

  public func nextAction(for id: PaymentID, in workflow: any WorkflowContext) async throws -> NextAction? { nil }
  public func reportRefusals(in workflow: any WorkflowContext) async {}
  public func noteShipped(_ id: PaymentID, in transaction: any Transaction) throws {}
}

/// A payment that has just been recorded.
public struct BegunPayment: Sendable {
  public let id: PaymentID
  /// Does what the step `confirm` does, without reading the payment again.
  public let confirm: @Sendable (any WorkflowContext) async throws -> Payment

  public init(id: PaymentID, confirm: @escaping @Sendable (any WorkflowContext) async throws -> Payment) {
    self.id = id
    self.confirm = confirm
  }
}

/// What a checkout wants paid.
public struct PaymentRequest: Equatable, Sendable {
  public var checkoutId: CheckoutID
  public var amount: Money
  public var currency: Currency
  public var email: String
  public var method: PaymentMethod
  /// What is being bought, in one line.
  public var description: String?
  public var shippingAddress: Address?
  /// How many units of limited stock the order takes off sale; 0 if its client has no limits.
  public var units: Int
  /// The order whose balance it pays, once the checkout is over.
  public var orderId: OrderID?
  /// With this, the buyer may pay on invoice.
  public var daysToPay: Int?

  public init(
    checkoutId: CheckoutID, amount: Money, currency: Currency, email: String, method: PaymentMethod,
    description: String? = nil, shippingAddress: Address? = nil, units: Int = 0, orderId: OrderID? = nil
  ) {
    self.checkoutId = checkoutId
    self.amount = amount
    self.currency = currency
    self.email = email
    self.method = method
    self.description = description
    self.shippingAddress = shippingAddress
    self.units = units
    self.orderId = orderId
  }
}

/// What to ask of the provider. Each is safe to repeat.
public enum PaymentStep: Equatable, Sendable {
  /// Move the money. The method comes with the step because its token is never stored.
  case confirm(PaymentMethod)
  /// The shopper is back: learn how the payment stands.
  case resume
  /// Stop the payment, unless it has gone through.
  case cancel
}
