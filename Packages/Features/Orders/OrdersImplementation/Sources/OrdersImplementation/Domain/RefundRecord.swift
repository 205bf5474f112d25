import Models
import OrdersInterface
import PaymentsInterface

/// Money that goes back to one tender. A refund that several tenders share is a record for each.
struct RefundRecord: PlainCodable, Equatable {
  let id: RefundID
  var status: RefundStatus = .requested
  /// Stays true if it fails later: by then its units have been released or restocked, and perhaps sold again.
  var wasAccepted: Bool = false
  let amount: Money
  let tax: Money
  var lines: [Credit.Line] = []
  var includesShipping: Bool = false
  var restocks: Bool = false
  var failureReason: String?
  let at: Timestamp
  var taxes: [Tax]?
  var isApportioned: Bool?

  /// What it takes off the sale, where that is not its amount: less if it pays back what an edit left owing, and more
  /// if it lowers the buyer's debt.
  var value: Money?
  var giftValue: Money?
  var voids: [GiftCardID: Money]?
  /// The checkout's own payment if absent.
  var tender: String?
  var isStoreCredit: Bool?
  /// The first of the records that one refund was split into.
  var group: RefundID?
  var writesOff: Bool?
  var returnID: ReturnID?
  var reason: String?

  var credit: Credit {
    Credit(
      value: value ?? amount, giftValue: giftValue ?? 0, tax: tax, taxes: taxes, isApportioned: isApportioned,
      lines: lines, voids: voids)
  }

  var claimsMoney: Bool { status != .failed }
  /// A split refund takes them at once, or a part that is refused would let the others be paid twice.
  var hasTakenGoods: Bool { wasAccepted || group != nil }
  var claimsGoods: Bool { claimsMoney || hasTakenGoods }
}

extension RefundRecord {
  init(id: RefundID, amount: Money, credit: Credit, at now: Timestamp) {
    self.init(
      id: id, amount: amount, tax: credit.tax, lines: credit.lines, at: now, taxes: credit.taxes,
      isApportioned: credit.isApportioned,
      value: credit.value == amount ? nil : credit.value, giftValue: credit.giftValue == 0 ? nil : credit.giftValue,
      voids: credit.voids)
  }
}
