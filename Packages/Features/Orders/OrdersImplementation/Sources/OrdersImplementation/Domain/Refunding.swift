import Models
import OrdersInterface

/// One refund of an order.
struct RefundRecord: PlainCodable, Equatable {
  struct Line: PlainCodable, Equatable {
    let id: LineID
    let quantity: Int
    /// How many of them had not been sent.
    let unsent: Int
    let amount: Money
    let tax: Money
    var taxes: [Tax]?
  }

  let id: RefundID
  var status: RefundStatus = .requested
  /// Stays true if it fails later: by then its units have been released or restocked, and perhaps sold again.
  var wasAccepted: Bool = false
  let amount: Money
  let tax: Money
  var lines: [Line] = []
  var includesShipping: Bool = false
  var restocks: Bool = false
  var failureReason: String?
  let at: Timestamp
  /// Only an order that knows its lines' rates has these.
  var taxes: [Tax]?
  /// Whether some of that was shared among the rates, since it belongs to no line.
  var isApportioned: Bool?

  var claimsMoney: Bool { status != .failed }
  var claimsGoods: Bool { claimsMoney || wasAccepted }
}

/// Refunds use the amounts that are stored on the order, never a new calculation.
extension PlacedOrder {
  /// What was paid, less every refund that has not failed. Counting those still unanswered keeps racing ones in bounds.
  var refundable: Money { max(0, history.refunds.filter(\.claimsMoney).map(\.amount).reduce(paid, -)) }

  private var refundableTax: Money {
    max(0, history.refunds.filter(\.claimsMoney).map(\.tax).reduce(sale.basket.totals.tax, -))
  }

  /// `nil` for an order from 0.1.0, which kept only the sum for each line.
  private var refundableTaxes: [Tax]? {
    guard sale.basket.shippingTaxes != nil else { return nil }
    return sale.basket.taxes.less(history.refunds.filter(\.claimsMoney).flatMap { $0.taxes ?? [] })
  }

  /// Adds the refund that a request asks for, and returns its amount.
  mutating func requestRefund(_ request: RefundOrder, as id: RefundID, at now: Timestamp) throws(OrdersError) -> Money {
    try Transition.refund.require(of: self)
    let (units, includesShipping) = (request.lines ?? [], request.shipping ?? false)
    if request.restock == true, units.isEmpty { throw .invalid(field: "restock", reason: say("needs lines")) }
    let refund: RefundRecord
    if let amount = request.amount {
      guard units.isEmpty, !includesShipping else {
        throw .invalid(field: "amount", reason: say("cannot be combined with lines or shipping"))
      }
      refund = plainRefund(of: amount, as: id, at: now)
    } else {
      guard !units.isEmpty || includesShipping else {
        throw .invalid(field: "amount", reason: say("is required, unless there are lines or shipping"))
      }
      let lines = try refundLines(units)
      let shipping = includesShipping ? try shippingRefund() : (amount: 0, tax: 0)
      let amount = lines.map(\.amount).reduce(shipping.amount, +)
      let borne: [Tax] = lines.flatMap { $0.taxes ?? [] } + (includesShipping ? sale.basket.shippingTaxes ?? [] : [])
      // Plain amounts take tax from no line in particular. After one, a rate may have less left than its lines bore.
      let own: [Tax]? = refundableTaxes.map { borne.less(borne.less($0)) }
      // And the tax left must still fit in the money left.
      let tax: Money = min(
        refundableTax,
        max(own?.sum ?? lines.map(\.tax).reduce(shipping.tax, +), refundableTax - max(0, refundable - amount)))
      var record = RefundRecord(
        id: id, amount: amount, tax: tax, lines: lines, includesShipping: includesShipping,
        restocks: request.restock ?? false, at: now)
      give(&record, startingWith: own ?? [])
      refund = record
    }
    guard refund.amount <= refundable else {
      let field = request.amount != nil ? "amount" : units.isEmpty ? "shipping" : "lines"
      throw .invalid(
        field: field, reason: say("would refund \(format(refund.amount)), but only \(format(refundable)) is left"))
    }
    history.refunds.append(refund)
    // There is nothing to ask a provider for.
    if refund.amount == 0 { recordRefund(id, amount: 0, status: .succeeded, failureReason: nil, at: now) }
    return refund.amount
  }

  /// Records how a refund stands. One that the order does not know was made at the provider, or is late money going back.
  mutating func recordRefund(
    _ id: RefundID, amount: Money, status: RefundStatus, failureReason: String?, at now: Timestamp
  ) {
    if !history.refunds.contains(where: { $0.id == id }) {
      history.refunds.append(plainRefund(of: amount, as: id, at: now))
    }
    guard let index = history.refunds.firstIndex(where: { $0.id == id }) else { return }
    let before = history.refunds[index]
    history.refunds[index].status = status
    history.refunds[index].failureReason = failureReason
    history.refunds[index].wasAccepted = before.wasAccepted || status.isAccepted
    if status.isAccepted, !before.wasAccepted {
      history.owed = history.owed.flatMap { $0 > before.amount && refunded < paid ? $0 - before.amount : nil }
      note(.refunded(id), say("\(format(before.amount)) was refunded."), at: now)
    }
    if status == .failed, before.status != .failed {
      // Not the sum, since the same refund may be tried and fail many times.
      history.owed = max(history.owed ?? 0, before.amount)
      note(.refundFailed(id), say("A refund of \(format(before.amount)) failed."), at: now)
    }
  }

  /// Its tax is its share of the tax that is left, so the last refund takes the last of the tax.
  func plainRefund(of amount: Money, as id: RefundID, at now: Timestamp) -> RefundRecord {
    let tax =
      amount >= refundable ? refundableTax : Self.share(amount.minorUnits, of: refundable.minorUnits, in: refundableTax)
    var record: RefundRecord = RefundRecord(id: id, amount: amount, tax: tax, at: now)
    give(&record, startingWith: [])
    return record
  }

  /// Gives a refund its tax by rate: that of its own lines, and for the rest a share of what each rate has left.
  private func give(_ refund: inout RefundRecord, startingWith own: [Tax]) {
    guard let left = refundableTaxes?.less(own).filter({ $0.amount > 0 }) else { return }
    let rest: Money = refund.tax - own.sum
    refund.taxes = own.adding(rest > 0 ? left.shares(of: rest) : [])
    refund.isApportioned = left.count > 1 && rest > 0 && rest < left.sum ? true : nil
  }

  /// Each refund takes a line up to its share for all the units refunded so far, so the parts add up to the whole.
  private func refundLines(_ units: [Order.Units]) throws(OrdersError) -> [RefundRecord.Line] {
    let tallies = tallies
    let quantities = try Self.sum(units, within: tallies.mapValues { $0.ordered - $0.claimed }, say("left to refund"))
    return sale.basket.lines.compactMap { line in
      guard let quantity = quantities[line.id], let tally = tallies[line.id] else { return nil }
      func part(of whole: Money, less claimed: Money) -> Money {
        max(0, Self.share(tally.claimed + quantity, of: line.quantity, in: whole) - claimed)
      }
      let tax: Money = part(of: line.tax, less: tally.claimedTax)
      return RefundRecord.Line(
        id: line.id, quantity: quantity, unsent: min(quantity, tally.unsent),
        amount: part(of: line.total, less: tally.claimedAmount),
        tax: tax, taxes: line.taxes?.less(tally.claimedTaxes).shares(of: tax))
    }
  }

  private func shippingRefund() throws(OrdersError) -> (amount: Money, tax: Money) {
    guard !history.refunds.contains(where: { $0.includesShipping && $0.claimsMoney }) else {
      throw .invalid(field: "shipping", reason: say("has been refunded already"))
    }
    let basket = sale.basket
    return (basket.totals.shipping + (basket.pricesIncludeTax ? 0 : basket.shippingTax), basket.shippingTax)
  }

  private static func share(_ part: Int, of whole: Int, in amount: Money) -> Money {
    Money(Int(Int128(amount.minorUnits) * Int128(part) / Int128(whole)))
  }
}
