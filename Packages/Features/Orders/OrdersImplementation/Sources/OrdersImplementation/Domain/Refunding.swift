import Models
import OrdersInterface
import PaymentsInterface

/// What a change needs of its transaction.
struct Occasion {
  let now: Timestamp
  let newRefundID: () -> RefundID
  var unspent: Unspent = [:]
}

extension PlacedOrder {
  /// The tender that a refund goes to. Store credit, and one that moves no money, have none.
  func tender(of refund: RefundRecord) -> String? {
    refund.isStoreCredit == true || refund.amount == 0 ? nil : refund.tender ?? paymentID?.rawValue
  }

  /// The records that one request made.
  func refunds(startingWith id: RefundID?) -> [RefundRecord] {
    history.refunds.filter { id != nil && ($0.group ?? $0.id) == id }
  }

  /// Adds the refund that a request asks for, and returns the id of its first record.
  mutating func requestRefund(_ request: RefundOrder, on occasion: Occasion) throws -> RefundID {
    try Transition.refund.require(of: self)
    try requireNoPaymentUnderWay()
    guard request.to != .storeCredit || !history.timeline.contains(where: { $0.type == History.Entry.paidLate }) else {
      throw OrdersError.notAllowed(
        action: "refunded as store credit", reason: say("its payment came late, and goes back by itself"))
    }
    let (units, includesShipping) = (request.lines ?? [], request.shipping ?? false)
    for (field, isSet) in [("restock", request.restock), ("writeOff", request.writeOff)]
    where isSet == true && units.isEmpty {
      throw OrdersError.invalid(field: field, reason: say("needs lines"))
    }
    if let amount = request.amount {
      guard units.isEmpty, !includesShipping else {
        throw OrdersError.invalid(field: "amount", reason: say("cannot be combined with lines or shipping"))
      }
      try require(amount, within: refundable - spent(given: occasion.unspent), field: "amount")
      return payOut(amount, for: plainCredit(for: amount, occasion.unspent), as: request, on: occasion)
    }
    guard !units.isEmpty || includesShipping else {
      throw OrdersError.invalid(field: "amount", reason: say("is required, unless there are lines or shipping"))
    }
    let tallies: [LineID: Tally] = tallies
    let what: String =
      units.contains { tallies[$0.lineId]?.returning ?? 0 > 0 }
      ? say("left to refund outside its returns") : say("left to refund")
    let quantities = try Self.sum(units, within: tallies.mapValues { $0.ordered - $0.claimed - $0.returning }, what)
    if includesShipping { try requireShippingUnrefunded() }
    let credit: Credit = credit(for: shares(of: quantities), shipping: includesShipping, unspent: occasion.unspent)
    guard credit.value > 0 || !soldCards.contains(where: { quantities[$0.line] != nil }) else {
      throw OrdersError.invalid(field: "lines", reason: say("has only gift cards that are spent, or being spent"))
    }
    try require(
      credit.value, within: min(goodsLeft + credit.giftValue, refundable + collectible),
      field: units.isEmpty ? "shipping" : "lines")
    return payOut(max(0, credit.value - collectible), for: credit, as: request, on: occasion)
  }

  func requireShippingUnrefunded() throws(OrdersError) {
    guard !history.refunds.contains(where: { $0.includesShipping && ($0.claimsMoney || $0.group != nil) }) else {
      throw .invalid(field: "shipping", reason: say("has been refunded already"))
    }
  }

  func require(_ amount: Money, within left: Money, field: String) throws(OrdersError) {
    guard amount <= left else {
      throw .invalid(
        field: field, reason: say("would refund \(format(amount)), but only \(format(max(0, left))) is left"))
    }
  }

  /// A gift card is money, so its price cannot be waived.
  var waivable: Money { min(collectible, goodsLeft) }

  mutating func waive(_ amount: Money, reason: String?, on occasion: Occasion) {
    _ = payOut(0, for: credit(of: amount, unspent: [:]), as: RefundOrder(orderId: id, reason: reason), on: occasion)
  }

  /// Gives back all that a cancelled order has kept. Returns the id of the first record, if there is any.
  mutating func refundTheRest(reason: String?, on occasion: Occasion) -> RefundID? {
    let spent: Money = spent(given: occasion.unspent)
    let amount: Money = max(0, refundable - spent)
    // What a provider's dashboard gave beyond the payments stays on the books.
    let value: Money = history.isPaid ? max(0, shortfall + refundable - spent) : min(amount, valueLeft)
    guard amount > 0 || value > 0 else { return nil }
    return payOut(
      amount, for: credit(of: value, unspent: occasion.unspent), as: RefundOrder(orderId: id, reason: reason),
      on: occasion)
  }

  /// Shares money out over the tenders. Whatever of the credit is beyond it comes off the buyer's debt.
  mutating func payOut(
    _ money: Money, for credit: Credit, as request: RefundOrder, of item: ReturnID? = nil, on occasion: Occasion
  ) -> RefundID {
    var parts: [(tender: Order.Tender?, amount: Money)] = credit.value > money || money == 0 ? [(nil, 0)] : []
    if request.to == .storeCredit, money > 0 { parts.append((nil, money)) }
    let first: Order.Tender.Kind = request.to == .payments ? .payment : .giftCard
    let paid: [Order.Tender] = tenders.filter { $0.status == .paid }
    for tender in paid.filter({ $0.kind == first }) + paid.filter({ $0.kind != first }) {
      let left: Money = tender.amount - liveRefunds.filter { self.tender(of: $0) == tender.id }.total(of: \.amount)
      let amount: Money = min(left, money - parts.total(of: \.amount))
      if amount > 0 { parts.append((tender, amount)) }
    }

    var (rest, offset): (Credit, Money) = (credit, max(0, credit.value - money))
    let ids: [RefundID] = parts.map { _ in occasion.newRefundID() }
    for (id, part) in zip(ids, parts) {
      var record = RefundRecord(id: id, amount: part.amount, credit: rest.take(part.amount + offset), at: occasion.now)
      if id == ids[0] {
        (record.includesShipping, record.restocks) = (request.shipping ?? false, request.restock ?? false)
        record.writesOff = request.writeOff == true ? true : nil
      }
      record.tender = part.tender?.paymentID != nil && part.tender?.paymentID == paymentID ? nil : part.tender?.id
      record.isStoreCredit = part.tender == nil && part.amount > 0 ? true : nil
      (record.group, record.returnID, record.reason) = (ids.count > 1 ? ids[0] : nil, item, request.reason?.unlessBlank)
      history.refunds.append(record)
      offset = 0
    }
    // Only a payment has a provider to ask.
    for (id, part) in zip(ids, parts) where part.tender?.kind != .payment {
      record(.succeeded, ofRefund: id, at: occasion.now)
    }
    fitPromise()
    return ids[0]
  }

  /// Takes in a refund that was made at the provider, or that is late money going back.
  mutating func adoptRefund(_ event: RefundChanged, on occasion: Occasion) {
    guard !history.refunds.contains(where: { $0.id == event.id }) else { return }
    func record(for credit: Credit) -> RefundRecord {
      var record = RefundRecord(id: event.id, amount: event.amount, credit: credit, at: occasion.now)
      record.tender = event.paymentId == paymentID ? nil : event.paymentId.rawValue
      return record
    }
    let credit: Credit = makingRoom(for: record(for: Credit(value: 0))).plainCredit(for: event.amount, occasion.unspent)
    history.refunds.append(record(for: credit))
  }

  /// Records how a refund stands.
  mutating func record(_ status: RefundStatus, ofRefund id: RefundID, failureReason: String? = nil, at now: Timestamp) {
    guard let index = history.refunds.firstIndex(where: { $0.id == id }) else { return }
    let before = history.refunds[index]
    history.refunds[index].status = status
    history.refunds[index].failureReason = failureReason
    history.refunds[index].wasAccepted = before.wasAccepted || status.isAccepted
    if status.isAccepted, !before.wasAccepted {
      history.owed = history.owed.flatMap { $0 > before.amount && refunded < paid ? $0 - before.amount : nil }
      note(.refunded(id), describe(before), reason: before.reason, at: now)
    }
    if status == .failed, before.status != .failed {
      // Not the sum, since the same refund may be tried and fail many times.
      history.owed = max(history.owed ?? 0, before.amount)
      note(.refundFailed(id), say("A refund of \(format(before.amount)) failed."), at: now)
    }
  }

  /// The order as it would be if the refunds that this one leaves no room for had failed already.
  private func makingRoom(for refund: RefundRecord) -> PlacedOrder {
    var (order, accepted): (PlacedOrder, RefundRecord) = (self, refund)
    accepted.status = .succeeded
    order.history.refunds.append(accepted)
    let standing: Set<RefundID> = Set(order.standingRefunds.map(\.id))
    order.history.refunds.removeLast()
    for index in order.history.refunds.indices where !standing.contains(order.history.refunds[index].id) {
      order.history.refunds[index].status = .failed
    }
    return order
  }

  /// A plain amount first pays back what the shop owes, which an edit has taken off the sale already.
  private func plainCredit(for amount: Money, _ unspent: Unspent) -> Credit {
    let overpaid: Money = max(0, 0 - shortfall)
    let value: Money = max(0, amount - overpaid)
    guard !history.isCanceled else {
      // The last of the money takes the unpaid part with it. A provider's dashboard can give more than is left.
      let isLast: Bool = history.isPaid && amount >= refundable && shortfall > 0
      return credit(of: isLast ? amount + shortfall : value, unspent: unspent)
    }
    guard giftValueLeft > 0, shortfall > 0 else { return credit(of: value, unspent: unspent) }
    // The money that stays must cover the cards that are out. What was paid towards one not yet made is owed again.
    let tallies: [LineID: Tally] = tallies
    let issued: Money = max(
      0,
      giftValueLeft
        - soldLines.total { $0.isGiftCard == true ? $0.unitPrice.share(tallies[$0.id]?.unsent ?? 0, of: 1) : 0 })
    let paidGoods: Money = min(goodsLeft, max(0, refundable - issued))
    return credit(of: min(value, paidGoods + issued), ofGoodsAtMost: paidGoods, unspent: unspent)
  }

  private func describe(_ refund: RefundRecord) -> String {
    if refund.amount == 0 {
      return refund.value.map { say("\(format($0)) was taken off what the buyer owes.") }
        ?? say("A refund was recorded, with no money to give back.")
    }
    if refund.isStoreCredit == true { return say("\(format(refund.amount)) was given as store credit.") }
    let card: String? = tenders.first { $0.id == refund.tender }?.lastCharacters
    return card.map { say("\(format(refund.amount)) went back on the gift card \($0).") }
      ?? say("\(format(refund.amount)) was refunded.")
  }
}
