import CoreServicesInterface
import Models
import PaymentsInterface

/// Refunds what is left of money that came after its checkout or order was given up. Nobody else would think to.
struct ReturnLateMoney: Command {
  static let declaration: Declaration<Done> = .init(
    internal: "payment.returnLateMoney", "Refunds money that came too late.")
  private static let alertKind: String = "lateMoney"
  /// After each failure in turn.
  private static let waitSeconds: [Int] = [60, 3600, 6 * 3600, 24 * 3600]

  let paymentId: PaymentID

  func run(in transaction: any Transaction) throws -> Done {
    var book: RefundBook = try RefundBook(of: paymentId, in: transaction)
    if book.left > 0 { try book.begin(transaction.newID(), amount: book.left, jobAfter: 0) }
    return Done()
  }

  func retry(after refund: Refund, failures: Int, of attempt: Attempt, in transaction: any Transaction) throws {
    let wait: Int? = Self.waitSeconds.dropFirst(failures - 1).first
    if let wait { try transaction.schedule(self, key: paymentId.rawValue, at: transaction.now.adding(seconds: wait)) }
    guard failures > 1 else { return }
    let amount: String = attempt.charge.currency.format(refund.amount)
    let cause: String = refund.failureReason.map { " The provider says \($0.quoted)." } ?? ""
    try transaction.raise(
      Alert(
        kind: Self.alertKind, subject: paymentId.rawValue,
        summary: say(
          "\(amount) came after \(paymentId) was given up, and its refund has failed \(failures) times.\(cause)"),
        advice: (wait == nil ? say("It will not be tried again.") : say("It will be tried again."))
          + " Refund \(attempt.reference ?? "it") in the provider's dashboard, or repay the buyer another way.",
        link: AdminPaymentsScreen(status: .succeeded).url))
  }

  func finish(in transaction: any Transaction) throws {
    try transaction.clearAlert(kind: Self.alertKind, subject: paymentId.rawValue)
  }
}
