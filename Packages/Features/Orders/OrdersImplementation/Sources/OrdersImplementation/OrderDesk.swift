import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface

/// The one way that an order changes: locked, edited, stored, published, and its stock, cards and payments made to match.
struct OrderDesk {
  let inventory: any InventoryUseCase
  let payments: any PaymentsUseCase
  var giftCards: (any GiftCardsUseCase)?

  /// Locks an order after its payments, which is the order in which a provider's report takes them.
  func lock(_ id: OrderID, version: Int? = nil, in transaction: any Transaction) throws -> PlacedOrder {
    for payment in try OrderTable(transaction).get(id).tenders.compactMap(\.paymentID) {
      try payments.lock(payment, in: transaction)
    }
    let order: PlacedOrder = try OrderTable(transaction).get(id, locking: true)
    try order.require(version: version)
    return order
  }

  /// The same, for its buyer. Someone else's is refused as if there were none.
  func reach(_ id: OrderID, in transaction: any Transaction) throws -> PlacedOrder {
    let order: PlacedOrder = try lock(id, in: transaction)
    guard transaction.caller.mayReach(ownedBy: order.customerID, toChange: true) else { throw OrdersError.notFound }
    return order
  }

  /// For a change that may refund. It locks the cards that the order has sold.
  func occasion(for order: PlacedOrder, in transaction: any Transaction) throws -> Occasion {
    let cards: [GiftCardID] = order.soldCards.map(\.id)
    return Occasion(
      now: transaction.now, newRefundID: { transaction.newID() },
      unspent: cards.isEmpty ? [:] : try giftCards?.unspent(on: cards, in: transaction) ?? [:])
  }

  /// The order as a change would leave it, if every provider agreed.
  func preview(_ before: PlacedOrder, at now: Timestamp, _ edit: (inout PlacedOrder) throws -> Void) throws
    -> PlacedOrder
  {
    var order: PlacedOrder = before
    try edit(&order)
    for refund in order.history.refunds.dropFirst(before.history.refunds.count) {
      order.record(.succeeded, ofRefund: refund.id, at: now)
    }
    order.closeReturns(at: now)
    return order
  }

  @discardableResult
  func change(
    _ before: PlacedOrder, from location: LocationID? = nil, in transaction: any Transaction,
    _ edit: (inout PlacedOrder) throws -> Void
  ) throws
    -> PlacedOrder
  {
    var order = before
    try edit(&order)
    order.closeReturns(at: transaction.now)
    order.noteIfPaidInFull(at: transaction.now)
    // What has just been added is not ready.
    if order.history.readyAt != nil, order.soldLines.count > before.soldLines.count { order.history.readyAt = nil }
    try issueGiftCards(of: &order, in: transaction)
    guard order != before else { return order }
    (order.history.version, order.history.updatedAt) = (before.version + 1, transaction.now)
    order.sign(after: before.history.timeline.count, as: transaction.caller)
    try OrderTable(transaction).update(order, from: before)
    if !order.isWaitingForPayment, order.sale.paymentDueAt != nil {
      try transaction.unschedule(CancelUnpaidOrder.self, key: order.id.rawValue)
    }
    // Subscribers lock promotions, which come before stock.
    for event in order.events { try transaction.publish(event) }
    try moveStock(from: before, to: order, at: location, in: transaction)
    try moveMoney(from: before, to: order, in: transaction)
    try OrderAlerts.update(from: before, to: order, in: transaction)
    order.news = []
    return order
  }

  private func issueGiftCards(of order: inout PlacedOrder, in transaction: any Transaction) throws {
    let due: [PricedBasket.Line] = order.giftCardsDue
    guard let giftCards, !due.isEmpty else { return }
    let cards: [History.SoldCard] = try due.map {
      History.SoldCard(
        id: try giftCards.sell($0.unitPrice, to: order.buyer, in: transaction), amount: $0.unitPrice, line: $0.id)
    }
    order.deliver(cards, as: transaction.newID(), at: transaction.now)
  }

  private func moveStock(
    from before: PlacedOrder, to after: PlacedOrder, at location: LocationID?, in transaction: any Transaction
  ) throws {
    let (old, new) = (before.tallies, after.tallies)
    var (changes, joining): ([VariantID: OrderStockChange], [VariantID: Int]) = ([:], [:])
    for line in after.soldLines where line.isCustom != true {
      guard let new = new[line.id] else { continue }
      if old[line.id] == nil { joining[line.variantId, default: 0] += line.quantity }
      let old: Tally = old[line.id] ?? Tally(ordered: line.quantity, isCanceled: false)
      var change: OrderStockChange = changes[line.variantId] ?? OrderStockChange()
      change.released += old.held - new.held
      change.onHand += new.restocked - old.restocked - (new.sent - old.sent) - (new.writtenOff - old.writtenOff)
      change.isWriteOff = change.isWriteOff || new.writtenOff != old.writtenOff
      changes[line.variantId] = change == OrderStockChange() ? nil : change
    }
    for variant in changes.keys { changes[variant]?.location = location }
    // What leaves a variant's lines is first set against what joins them, so that the last unit can be swapped for itself.
    for (variant, wanted) in joining {
      guard let change = changes[variant], change.onHand == 0 else { continue }
      let kept: Int = min(wanted, change.released)
      joining[variant] = wanted - kept
      changes[variant]?.released -= kept
    }
    guard !joining.isEmpty else {
      return changes.isEmpty ? () : try inventory.apply(changes, of: after.id, in: transaction)
    }
    // One at a time, so that two opposite swaps take their locks in the same order.
    for variant in Set(joining.keys).union(changes.keys).sorted() {
      if let wanted = joining[variant] {
        try inventory.hold(more: [variant: wanted], for: after.id, at: after.sale.basket.pickup?.id, in: transaction)
      }
      if let change = changes[variant] { try inventory.apply([variant: change], of: after.id, in: transaction) }
    }
  }

  private func moveMoney(from before: PlacedOrder, to after: PlacedOrder, in transaction: any Transaction) throws {
    let tenders: [Order.Tender] = after.tenders
    for old in before.tenders where old.status == .pending {
      guard let payment = old.paymentID else { continue }
      let new: Order.Tender? = tenders.first { $0.id == old.id }
      if new == nil { try payments.abandon(payment, in: transaction) }
      if let new, new.amount != old.amount { try payments.setAmount(of: payment, to: new.amount, in: transaction) }
    }
    let voids: [GiftCardID: Money] = after.voided.merging(before.voided.mapValues { 0 - $0 }, uniquingKeysWith: +)
      .filter { $0.value != 0 }
    let added: ArraySlice<RefundRecord> = after.history.refunds.dropFirst(before.history.refunds.count)
    let cards: [GiftCardID] =
      voids.keys + added.filter(after.goesOnCard).compactMap { $0.tender.map(GiftCardID.init(rawValue:)) }
    // For their locks, which this takes in order.
    if cards.count > 1 { _ = try giftCards?.unspent(on: cards, in: transaction) }
    if !voids.isEmpty { try giftCards?.void(voids, of: after.id, in: transaction) }

    for refund in added {
      if after.goesOnCard(refund) {
        guard let giftCards else { throw Problem.unsupported("Store credit") }
        try giftCards.refund(
          refund.amount, to: refund.tender.map(GiftCardID.init(rawValue:)), of: after.buyer, in: transaction)
      } else if refund.status == .requested, let tender = after.tender(of: refund) {
        try payments.beginRefund(refund.id, of: PaymentID(rawValue: tender), amount: refund.amount, in: transaction)
      }
    }
  }

  /// Asks each provider for its part of a refund, and reads the order as that has left it.
  func finishRefund(_ id: RefundID?, of order: OrderID, in workflow: any WorkflowContext) async throws -> PlacedOrder {
    let begun: PlacedOrder = try await workflow.read { try OrderTable($0).get(order) }
    let unanswered: [RefundRecord] = begun.refunds(startingWith: id).filter { $0.status == .requested }
    for refund in unanswered { try await payments.advanceRefund(refund.id, in: workflow) }
    return unanswered.isEmpty ? begun : try await workflow.read { try OrderTable($0).get(order) }
  }
}

extension PlacedOrder {
  /// Names whoever made the timeline's newer entries, if it was an admin.
  mutating func sign(after count: Int, as caller: Caller) {
    guard case .admin(_, let name, _) = caller else { return }
    for index in history.timeline.indices.dropFirst(count) { history.timeline[index].by = name.unlessBlank }
  }
  fileprivate var buyer: GiftCardBuyer {
    GiftCardBuyer(
      orderId: id, currency: sale.basket.currency, email: sale.email, customerId: isAnonymized ? nil : customerID,
      language: sale.language)
  }

  /// A refund that is refused outright has changed nothing, and can be asked for again as it was.
  func requireNotRefused(_ id: RefundID?) throws(OrdersError) {
    if let refused = refunds(startingWith: id).first(where: { !$0.claimsGoods }) {
      throw .refundRefused(reason: refused.failureReason ?? say("it gave no reason."))
    }
  }
}
