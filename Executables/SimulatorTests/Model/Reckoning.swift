import GiftCardsInterface
import InventoryInterface
import InvoicesInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface

/// Compares what the shop says with the model and with the provider's books. No operation may be under way.
@SimulationActor
struct Reckoning {
  let shop: SimulatedShop
  let model: ShopModel
  let provider: SimulatedProvider
  let journal: Journal

  /// Until the shop `isSettled`, checkouts may hold stock and codes, and late money may wait for the merchant.
  func checkBooks(isSettled: Bool) async throws {
    for sku in Assortment.tracked {
      let level = try await shop.inspect(GetStock(variant: VariantReference(rawValue: sku)))
      journal.require(level.onHand, toBe: model.onHand(sku), "\(sku) on hand")
      let promised = model.promised(sku)
      journal.require(isSettled ? level.reserved : min(level.reserved, promised), toBe: promised, "\(sku) reserved")
      journal.require(
        level.reserved <= level.onHand || sku == Assortment.fragile,
        "\(sku) has \(level.reserved) reserved of \(level.onHand)")
      for part in level.locations ?? [] where sku != Assortment.fragile {
        journal.require(
          0 <= part.reserved && part.reserved <= part.onHand,
          "\(sku) has \(part.reserved) reserved of \(part.onHand) at \(part.location)")
      }
    }
    let invoices = try await all { try await shop.inspect(ListInvoices(cursor: $0)) }
    if !invoices.isEmpty { journal.note("invoices", "\(invoices.count)") }
    for fault in model.invoices.faults(inSeries: invoices) { journal.report(fault) }
    for code in Assortment.codes {
      let promotion = try await shop.inspect(GetPromotion(promotionId: code.id))
      journal.require(promotion.used, toBe: model.users(of: code).count, "uses of \(code.id)")
      journal.require(
        promotion.held <= (isSettled ? 0 : code.limit - promotion.used), "\(promotion.held) uses of \(code.id) are held"
      )
    }
    let excused = isSettled ? [] : provider.intents.filter(\.hasFailedRefund).map { "\($0.charge.id) came too late" }
    for finding in try await shop.inspector.audit() where !excused.contains(where: finding.contains) {
      journal.report("the audit found: \(finding)")
    }
  }

  func checkRecovery() async throws {
    for payment in try await shop.inspect(ListPayments(status: .open)).items {
      journal.report("\(payment.id) is still open, 30 seconds after the last fault")
    }
  }

  /// For when every event has arrived, and every job has run.
  func checkOutcome() async throws {
    let orders = try await all { try await shop.inspect(ListOrders(cursor: $0)) }
    let payments = try await all { try await shop.inspect(ListPayments(cursor: $0)) }
    journal.require(
      orders.reversed().map(\.id), toBe: model.orders.map(\.order).sorted { $0.number < $1.number }.map(\.id),
      "the orders")
    for (checkout, id) in model.acknowledged.sorted(by: { $0.key < $1.key }) {
      journal.require(orders.contains { $0.id == id }, "the acknowledged order of \(checkout) is lost")
    }
    var checkouts: Set<CheckoutID> = []
    for order in orders {
      guard let record = model.order(order.id) else { continue }
      journal.require(order.status, toBe: record.order.status, "the status of order \(order.number)")
      check(order, against: record)
      for fault in model.invoices.faults(of: order, wasPaid: record.wasPaidInTime) { journal.report(fault) }
      let due = record.placed.totals.total - order.paidByGiftCards
      guard let payment = payments.first(where: { $0.id == order.paymentId }) else {
        journal.require(due, toBe: 0, "what was due on order \(order.number), which has no payment")
        continue
      }
      journal.require(checkouts.insert(payment.checkoutId).inserted, "\(payment.checkoutId) has two orders")
      journal.require(
        record.wasPaidByHand
          || (model.agreedTotals[payment.checkoutId]?.contains(record.placed.totals.total) == true
            && model.agreedPayments[payment.checkoutId]?.contains(due) == true),
        "order \(order.number) is for a total that its shopper never saw")
    }
    checkCards(try await all { try await shop.inspect(ListGiftCards(cursor: $0)) }, against: orders)
    for intent in provider.intents {
      let paidFor = orders.filter { $0.tender(for: intent.charge.id) != nil }
      journal.require(paidFor.count <= 1, "\(intent.charge.id) has \(paidFor.count) orders")
      journal.require(
        intent.kept == 0
          || paidFor.contains {
            $0.status != .canceled || $0.fulfillments.contains { $0.giftCards == true }
              || $0.refunds.contains { $0.storeCredit == true }
          },
        "the shop keeps \(intent.kept) of \(intent.charge.id), with no order to show for it")
    }
  }

  /// Every card was paid for, and holds what the orders have left on it.
  private func checkCards(_ cards: [GiftCard], against orders: [Order]) {
    var voided: [OrderID?: Money] = [:]
    for card in cards {
      let missing = CardModel.balance(of: card, after: orders) - card.balance
      journal.require(
        card.kind == .sold ? (0...card.amount).contains(missing) : missing == 0, "\(card.id) is short of \(missing)")
      journal.require(card.held, toBe: 0, "what is held of \(card.id)")
      voided[card.orderId, default: 0] += missing
    }
    for order in orders {
      func worth(_ kind: GiftCard.Kind) -> Money {
        cards.filter { $0.orderId == order.id && $0.kind == kind }.total(of: \.amount)
      }
      journal.require(
        worth(.storeCredit), toBe: order.refunds.filter { $0.storeCredit == true }.total(of: \.amount),
        "store credit of order \(order.number)")
      journal.require(
        worth(.sold),
        toBe: order.lines.total { $0.giftCard == true ? Money($0.unitPrice.minorUnits * $0.fulfilledQuantity) : 0 },
        "cards sold by order \(order.number)")
      let (live, lost) = (worth(.sold) - (voided[order.id] ?? 0), order.refunds.total { $0.amount + ($0.offset ?? 0) })
      journal.require(voided[order.id] ?? 0 <= lost, "order \(order.number) has voided more than it gave back")
      // The shop cannot refuse a refund that is made at the provider, nor make a buyer pay a balance.
      let isBeyondIt =
        order.balance ?? 0 > 0
        || provider.intents.contains { order.tender(for: $0.charge.id) != nil && $0.refunds.contains { $0.key == nil } }
      journal.require(
        live == 0 || isBeyondIt || live <= order.paid - order.refunded
          || order.status == .canceled && order.paid <= order.refunded,
        "order \(order.number) has \(live) on cards that nothing pays for")
    }
  }

  private func check(_ order: Order, against record: OrderModel) {
    let (name, told) = ("order \(order.number)", record.told)
    journal.note(
      "outcome", "\(name) \(order.status) \(order.paid) \(order.refunded) \(order.timeline.map(\.createdAt))")
    let mailings = order.fulfillments.count { $0.giftCards == true }
    journal.require(order.fulfillments.count, toBe: told.fulfillments + mailings - told.undone, "shipments of \(name)")
    journal.require(order.edits?.count { $0.returnId == nil }, toBe: told.edits, "edits of \(name)")
    for item in order.returns ?? [] {
      let paidOut = Set(
        order.refunds.filter { $0.returnId == item.id && $0.status != .failed }.map { $0.splitId ?? $0.id })
      journal.require(
        max(paidOut.count, told.settledReturns.count { $0 == item.id }) <= 1, "\(item.id) was refunded twice")
    }
    if let value = record.value {
      journal.require(order.balance, toBe: (value - order.paid + order.refunded).minorUnits, "the balance of \(name)")
    }
    journal.require(told.cancellations <= (record.isCanceled ? 1 : 0), "\(name) was not cancelled as acknowledged")
    let accepted = order.refunds.filter { $0.status != .failed }
    journal.require(order.refunded, toBe: accepted.map(\.amount).reduce(0, +), "refunded of \(name)")
    journal.require(accepted.map(\.tax).reduce(0, +) <= record.taxTaken, "\(name) gave back more tax than it took")

    let tenders = order.tenders ?? []
    journal.require(order.paid, toBe: tenders.filter { $0.status == .paid }.total(of: \.amount), "paid of \(name)")
    journal.require(
      tenders.count { $0.provider == "manual" && $0.status == .paid && $0.amount > 0 }, toBe: told.payments,
      "payments by hand of \(name)")
    var atDashboard: [Money] = []
    for tender in tenders {
      journal.require(tender.refunded <= tender.amount, "\(name) gave \(tender.id) more than it paid")
      let intent = provider.intents.first { $0.charge.id.rawValue == tender.id }
      journal.require(
        (intent != nil) == (tender.provider == "stripe"), "\(name) and the provider disagree on who charged")
      guard let intent else { continue }
      journal.require(tender.amount, toBe: intent.charge.amount, "the amount of \(tender.id)")
      journal.require(
        intent.charge.id == order.paymentId || record.agreedBalances.contains(tender.amount),
        "\(name) took a balance that its buyer never saw")
      journal.require(tender.status == .paid, toBe: intent.state == .paid, "whether \(tender.id) is paid")
      journal.require(record.isCanceled || intent.state == .paid, "\(name) stands, but was never paid")
      journal.require(tender.refunded, toBe: intent.returned, "refunded of \(name), by the provider's books")
      atDashboard += intent.refunds.filter { $0.key == nil }.map(\.amount)
    }
    if record.isCanceled, mailings == 0, accepted.count == order.refunds.count {
      journal.require(order.refunded >= order.paid, "\(name) is cancelled, but not refunded")
    }
    checkRefunds(of: order, record, atDashboard: atDashboard)
    // The provider knows nothing of store credit, so its dashboard can give the same money again.
    let twice = min(atDashboard.total { $0 }, accepted.total { $0.storeCredit == true ? $0.amount : 0 })
    journal.require(
      order.refunded - twice <= order.paid,
      "\(name) has \(order.refunded) refunded of \(order.paid): \(order.timeline.map(\.detail))")

    let events = [
      (OrderPlaced.name, 1), (OrderPaid.name, record.wasPaidInTime ? 1 : 0),
      (OrderFulfilled.name, told.fulfillments + mailings),
      (OrderRefunded.name, record.acceptedRefunds.count), (OrderCanceled.name, record.isCanceled ? 1 : 0),
      (OrderRefundFailed.name, order.refunds.count - accepted.count),
    ]
    for (event, count) in events {
      journal.require(record.heard[event]?.count ?? 0, toBe: count, "\(event) of \(name)")
    }
  }

  /// Each request made exactly one refund. Beyond those and the dashboard's, only a cancellation may make one,
  /// and late money one more for each that failed.
  private func checkRefunds(of order: Order, _ record: OrderModel, atDashboard amounts: [Money]) {
    var unexplained: [Order.Refund] = order.refunds.filter { $0.returnId == nil && $0.splitId ?? $0.id == $0.id }.map {
      first in
      var whole = first
      whole.amount = order.refunds.filter { $0.splitId ?? $0.id == first.id }.total(of: \.amount)
      return whole
    }
    for request in record.told.refunds + amounts.map({ RefundOrder(orderId: order.id, amount: $0) }) {
      let index = unexplained.firstIndex {
        $0.lines == request.lines ?? [] && $0.shipping == request.shipping ?? false
          && $0.amount == request.amount ?? $0.amount
      }
      guard let index else { return journal.report("order \(order.number) has lost a refund: \(request)") }
      unexplained.remove(at: index)
    }
    let retries =
      record.wasPaidInTime ? 0 : order.refunds.count { $0.status == .failed } + (order.paidByGiftCards > 0 ? 1 : 0)
    journal.require(
      unexplained.count <= (record.isCanceled ? 1 + retries : 0),
      "order \(order.number) has refunds that nobody asked for")
  }

  private func all<Item>(_ page: (String?) async throws -> Page<Item>) async throws -> [Item] {
    var (items, cursor): ([Item], String?) = ([], nil)
    repeat {
      let next = try await page(cursor)
      (items, cursor) = (items + next.items, next.nextCursor)
    } while cursor != nil
    return items
  }
}
