import Models
import OrdersInterface

/// One line's units. A refund claims its units when it is asked for, and moves their stock once it is accepted.
struct Tally: Equatable {
  /// Less those that edits have removed.
  var ordered: Int
  let isCanceled: Bool
  var sent: Int = 0
  /// Refunded before they were sent.
  var dropped: Int = 0
  var writtenOff: Int = 0
  var restocked: Int = 0
  var claimed: Int = 0
  var claimedUnsent: Int = 0
  var refunded: Int = 0
  /// In a return, and claimed by no refund.
  var returning: Int = 0
  /// The part of the line that edits and refunds have had.
  var takenUnits: Int = 0
  var takenAmount: Money = 0
  var takenTax: Money = 0
  var takenTaxes: [Tax] = []

  /// Neither sent nor claimed by a refund.
  var unsent: Int { ordered - sent - claimedUnsent }
  var toSend: Int { isCanceled ? 0 : unsent }
  /// What Inventory keeps for it.
  var held: Int { isCanceled ? 0 : ordered - sent - dropped }
  /// Sent, and neither refunded nor on their way back.
  var withBuyer: Int { sent - (claimed - claimedUnsent) - returning }

  fileprivate mutating func take(_ line: Credit.Line) {
    (takenUnits, takenAmount, takenTax) = (takenUnits + line.quantity, takenAmount + line.amount, takenTax + line.tax)
    takenTaxes = takenTaxes.adding(line.taxes ?? [])
  }

  fileprivate mutating func count(_ line: Credit.Line, of refund: RefundRecord) {
    guard refund.claimsGoods else { return }
    claimed += line.quantity
    claimedUnsent += line.unsent
    take(line)
    guard refund.hasTakenGoods else { return }
    refunded += line.quantity
    dropped += line.unsent
    if refund.writesOff == true { writtenOff += line.unsent }
    if refund.restocks { restocked += line.quantity - line.unsent }
  }
}

extension PlacedOrder {
  /// Each line's units, by what has become of them.
  var tallies: [LineID: Tally] {
    var tallies = soldLines.reduce(into: [LineID: Tally]()) {
      $0[$1.id] = Tally(ordered: $1.quantity, isCanceled: history.isCanceled)
    }
    for line in edits.flatMap(\.removed.lines) {
      tallies[line.id]?.ordered -= line.quantity
      tallies[line.id]?.take(line)
    }
    for shipment in history.shipments {
      for (line, quantity) in shipment.quantities { tallies[line]?.sent += quantity }
    }
    for refund in history.refunds {
      for line in refund.lines { tallies[line.id]?.count(line, of: refund) }
    }
    for item in returns {
      // A cancellation settles a return without claiming its units, and those on the shelf must not be restocked again.
      let isReturning: Bool = (item.status.isOpen || item.restocked) && !isClaimed(item)
      for line in item.lines {
        if isReturning { tallies[line.lineId]?.returning += line.quantity }
        if item.restocked { tallies[line.lineId]?.restocked += line.quantity }
      }
    }
    return tallies
  }

  /// Adds up a request's units by line, so that naming a line twice gets no more than there is.
  static func sum(_ units: [Order.Units], within limits: [LineID: Int], _ what: String) throws(OrdersError) -> [LineID:
    Int]
  {
    var sums: [LineID: Int] = [:]
    for (index, unit) in units.enumerated() {
      guard let limit = limits[unit.lineId] else {
        throw .invalid(field: "lines[\(index)].lineId", reason: say("is not a line of this order"))
      }
      sums[unit.lineId, default: 0] += unit.quantity
      guard sums[unit.lineId, default: 0] <= limit else {
        throw .invalid(field: "lines[\(index)].quantity", reason: say("is more than the \(limit) \(what)"))
      }
    }
    return sums
  }
}
