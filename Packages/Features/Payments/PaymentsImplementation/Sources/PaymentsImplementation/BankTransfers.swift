import CoreServicesInterface
import Models
import OrdersInterface
import PaymentsInterface

/// Tells a buyer where to send their money.
struct BankTransfers {
  let providers: Providers
  let qrCode: (@Sendable (String) -> [String])?

  /// Without its spaces, if its check digits are right.
  static func iban(_ typed: String) throws(Problem) -> String {
    let iban: String = typed.uppercased().filter { !$0.isWhitespace }
    let values: [Int] = (iban.dropFirst(4) + iban.prefix(4)).compactMap { Int(String($0), radix: 36) }
    guard (15...34).contains(iban.count), values.count == iban.count,
      values.reduce(0, { ($0 * ($1 < 10 ? 10 : 100) + $1) % 97 }) == 1
    else { throw Problem(.invalid, field: "iban", say("has a wrong or missing character")) }
    return iban
  }

  func account(_ request: GetTransfer, in transaction: any Transaction) throws -> GetTransfer.Account {
    let (order, settings): (Order, ManualPayments) = try (
      transaction.send(GetOrder(orderId: request.orderId)), providers.manualSettings(in: transaction)
    )
    guard order.paymentInstructions != nil, order.paymentWay != .cash, let due = order.balance,
      let iban = settings.iban,
      let holder = settings.accountHolder
    else { return GetTransfer.Account() }
    // Version 2 needs no BIC. The empty lines before the text are for a purpose and a structured reference.
    let amount: String = "EUR" + order.currency.plainText(Money(due))
    let lines: [String] = ["BCD", "002", "1", "SCT", "", holder, iban, amount, "", "", String(order.number)]
    let fits: Bool =
      order.currency == "EUR" && (1..<100_000_000_000).contains(due)
    return GetTransfer.Account(
      iban: iban, accountHolder: holder, qrCode: fits ? qrCode?(lines.joined(separator: "\n")) : nil)
  }
}
