import CoreServicesInterface
import Models
import PaymentsInterface

/// What an order does with its payments.
extension PaymentsService {
  func lock(_ id: PaymentID, in transaction: any Transaction) throws {
    _ = try AttemptTable(transaction).get(id, locking: true)
  }

  func markPaid(_ id: PaymentID, in transaction: any Transaction) throws {
    guard try AttemptTable(transaction).get(id).provider == .manual else { throw PaymentsError.notManual }
    try change(id, in: transaction) { $0.apply(.succeeded) }
  }

  func beginByHand(_ request: PaymentRequest, in transaction: any Transaction) throws -> PaymentID {
    let charge = Charge(id: transaction.newID(), amount: request.amount, currency: request.currency, email: "")
    try AttemptTable(transaction).insert(
      Attempt(
        charge: charge, checkoutID: request.checkoutId, provider: .manual, reference: charge.id.rawValue,
        createdAt: transaction.now, orderID: request.orderId))
    return charge.id
  }

  func setAmount(of id: PaymentID, to amount: Money, in transaction: any Transaction) throws {
    let attempt: Attempt = try AttemptTable(transaction).get(id, locking: true)
    guard attempt.provider == .manual, attempt.status == .pending else { throw PaymentsError.notManual }
    try change(id, in: transaction) { $0.charge.amount = amount }
  }

  func noteShipped(_ id: PaymentID, in transaction: any Transaction) throws { try UnpaidOrders(transaction).remove(id) }

  func abandon(_ id: PaymentID, in transaction: any Transaction) throws {
    guard try change(id, in: transaction, { $0.abandon() }).status == .pending else { return }
    try transaction.schedule(RecoverPayment(paymentId: id), key: id.rawValue, at: transaction.now)
  }

}
