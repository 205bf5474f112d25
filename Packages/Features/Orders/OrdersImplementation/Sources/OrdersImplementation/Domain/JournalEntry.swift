import Models
import OrdersInterface

/// A sale, or something that takes all or part of one back. What goes back is negative.
struct JournalEntry {
  enum Kind: String { case sale, refund, cancellation }

  let kind: Kind
  let at: Timestamp
  let reference: String
  let total: Money
  let taxes: [Tax]
  /// Whether the tax was shared among the rates in proportion: that of a plain amount, or of an order from 0.1.0.
  var isApportioned: Bool = false

  var tax: Money { taxes.sum }
}

extension PlacedOrder {
  /// The sale, and then each refund that went through, or the cancellation of an order that was never paid.
  var journal: [JournalEntry] {
    let totals = sale.basket.totals
    var left = sale.basket.taxes
    var entries = [JournalEntry(kind: .sale, at: placedAt, reference: id.rawValue, total: totals.total, taxes: left)]
    guard history.isPaid else {
      guard history.isCanceled else { return entries }
      let at = history.timeline.last { $0.type == OrderCanceled.name }?.at ?? placedAt
      let taxes = Self.take(totals.tax, from: &left)
      return entries + [
        JournalEntry(kind: .cancellation, at: at, reference: id.rawValue, total: 0 - totals.total, taxes: taxes)
      ]
    }
    let hasSeveralRates = left.count { $0.amount > 0 } > 1
    for refund in history.refunds where refund.status.isAccepted {
      entries.append(
        JournalEntry(
          kind: .refund, at: refund.at, reference: refund.id.rawValue, total: 0 - refund.amount,
          taxes: refund.taxes?.negated ?? Self.take(refund.tax, from: &left),
          isApportioned: refund.taxes != nil
            ? refund.isApportioned == true : hasSeveralRates && refund.tax > 0 && refund.tax < totals.tax))
    }
    return entries
  }

  private static func take(_ amount: Money, from left: inout [Tax]) -> [Tax] {
    let shares: [Tax] = left.shares(of: amount)
    for index in left.indices { left[index].amount -= shares[index].amount }
    return shares.negated
  }
}
