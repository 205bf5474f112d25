import Models
import OrdersInterface

/// One order, followed unit by unit. It reads the order's lists of shipments and refunds, and none of its counts.
@SimulationActor
final class OrderModel {
  enum Place { case waiting, claimed, sent, dropped, restocked, writtenOff, removed }

  struct Unit {
    let line: LineID
    let sku: String?
    var place = Place.waiting
    var refund: RefundID?
    /// The return that has put it back on the shelf.
    var shelvedBy: ReturnID?
  }

  /// What the admins were told had been done.
  struct Acknowledged {
    var payments = 0
    var fulfillments = 0
    var cancellations = 0
    var refunds: [RefundOrder] = []
    var undone = 0
    var edits = 0
    var settledReturns: [ReturnID] = []
  }

  let placed: Order
  private(set) var order: Order
  var agreedBalances: Set<Money> = []
  var wasPaidByHand = false
  /// On every line that it has ever had.
  private(set) var taxTaken: Money = 0
  /// What each line was sold for, with its tax.
  private var lineTotals: [LineID: Money] = [:]
  private var refundsWithGoods: Set<RefundID> = []
  private(set) var units: [Unit]
  /// Those that the provider accepted, even if they failed later.
  private(set) var acceptedRefunds: Set<RefundID> = []
  /// Whether its money came before any cancellation.
  private(set) var wasPaidInTime = false
  var told = Acknowledged()
  /// The ids of the events that the durable subscriber has had, by name.
  var heard: [String: Set<String>] = [:]
  private let journal: Journal

  init(_ order: Order, journal: Journal) {
    (placed, self.order, self.journal) = (order, order, journal)
    units = []
    (self.order.refunds, self.order.fulfillments) = ([], [])
    order.lines.forEach(add)
    taxTaken = order.totals.tax
  }

  /// What the buyer has, or is to get, at what it was sold for. `nil` once an amount that belongs to no unit is in play.
  var value: Money? {
    guard !isCanceled, !units.contains(where: { $0.sku == Assortment.giftCard }),
      order.refunds.allSatisfy({ $0.status != .failed }),
      order.refunds.allSatisfy({ !$0.lines.isEmpty || $0.shipping || $0.splitId ?? $0.id != $0.id })
    else { return nil }
    let goods = lineTotals.total { line, total in
      let own = units.filter { $0.line == line }
      return total - Money(total.minorUnits * own.count { $0.place == .removed || $0.refund != nil } / own.count)
    }
    let shipping = order.refunds.contains(where: \.shipping) ? 0 : placed.totals.total - placed.lines.total(of: \.total)
    return goods + shipping + (order.returns ?? []).total { $0.settlement?.fee ?? 0 }
  }

  private func add(_ line: Order.Line) {
    units += repeatElement(Unit(line: line.id, sku: line.sku), count: line.quantity)
    lineTotals[line.id] = line.total
    taxTaken += line.tax
  }

  var isCanceled: Bool { order.status == .canceled }

  func count(_ sku: String, in places: Place...) -> Int { units.count { $0.sku == sku && places.contains($0.place) } }

  /// Asking for a refund publishes nothing, so any new one came before the change that this is called for.
  func update(to new: Order) {
    let edits = (new.edits ?? []).dropFirst(order.edits?.count ?? 0)
    if edits.isEmpty { journal.require(new.totals, toBe: order.totals, "the totals of order \(order.number)") }
    let change = edits.flatMap(\.added).total(of: \.total) - edits.flatMap(\.removed).total(of: \.total)
    journal.require(new.totals.total, toBe: order.totals.total + change, "the total of order \(order.number)")
    journal.require(!isCanceled || new.status == .canceled, "order \(order.number) came back from its cancellation")
    for refund in new.refunds.dropFirst(order.refunds.count) { claimUnits(for: refund) }
    for refund in new.refunds where !acceptedRefunds.contains(refund.id) { settleUnits(of: refund) }
    for added in edits.flatMap(\.added) { new.lines.filter { $0.id == added.lineId }.forEach(add) }
    for removed in edits.flatMap(\.removed) {
      for index in take(.init(lineId: removed.lineId, quantity: removed.quantity), from: [.waiting], to: "remove") {
        units[index].place = .removed
      }
    }
    for item in new.returns ?? []
    where item.restocked && order.returns?.contains(where: { $0.id == item.id && $0.restocked }) != true {
      for index in item.lines.flatMap({
        take(.init(lineId: $0.lineId, quantity: $0.quantity), from: [.sent], to: "shelve")
      }) {
        (units[index].place, units[index].shelvedBy) = (.restocked, item.id)
      }
    }
    for undone in order.fulfillments.filter({ !new.fulfillments.map(\.id).contains($0.id) }).flatMap(\.lines) {
      for index in take(undone, from: [.sent], to: "take back") { units[index].place = .waiting }
    }
    for shipped in new.fulfillments.filter({ !order.fulfillments.map(\.id).contains($0.id) }).flatMap(\.lines) {
      journal.require(!isCanceled, "order \(order.number) was sent after its cancellation")
      for index in take(shipped, from: [.waiting], to: "send") { units[index].place = .sent }
    }
    order = new
    if !isCanceled, [.paid, .partiallyRefunded, .refunded].contains(new.paymentStatus) { wasPaidInTime = true }
  }

  private func claimUnits(for refund: Order.Refund) {
    let shelved = units.indices.filter {
      refund.returnId != nil && units[$0].shelvedBy == refund.returnId && units[$0].refund == nil
        && !refund.lines.isEmpty
    }
    let places: [Place] = refund.returnId == nil ? [.waiting, .sent] : [.sent]
    for index in shelved.isEmpty ? refund.lines.flatMap({ take($0, from: places, to: "refund") }) : shelved {
      units[index].refund = refund.id
      if units[index].place == .waiting { units[index].place = .claimed }
    }
  }

  private func settleUnits(of refund: Order.Refund) {
    if refund.status.isAccepted { acceptedRefunds.insert(refund.id) }
    // One that several tenders share has its units at once.
    let isAccepted = refund.status.isAccepted || refund.splitId != nil
    guard isAccepted ? refundsWithGoods.insert(refund.id).inserted : refund.status == .failed else { return }
    for index in units.indices where units[index].refund == refund.id {
      if !isAccepted { units[index].refund = nil }
      if units[index].place == .claimed {
        units[index].place = !isAccepted ? .waiting : refund.writeOff == true ? .writtenOff : .dropped
      } else if isAccepted, refund.restock {
        units[index].place = .restocked
      }
    }
  }

  private func take(_ wanted: Order.Units, from places: [Place], to purpose: String) -> [Int] {
    let free = places.flatMap { place in
      units.indices.filter { units[$0].line == wanted.lineId && units[$0].place == place && units[$0].refund == nil }
    }
    journal.require(
      free.count >= wanted.quantity,
      "order \(order.number) had \(free.count) to \(purpose), and took \(wanted.quantity)")
    return Array(free.prefix(wanted.quantity))
  }
}
