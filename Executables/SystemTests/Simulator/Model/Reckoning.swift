import InventoryInterface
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
    }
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
    journal.require(orders.reversed().map(\.id), toBe: model.orders.map(\.order.id), "the orders")
    for (checkout, id) in model.acknowledged.sorted(by: { $0.key < $1.key }) {
      journal.require(orders.contains { $0.id == id }, "the acknowledged order of \(checkout) is lost")
    }
    var checkouts: Set<CheckoutID> = []
    for order in orders {
      guard let record = model.order(order.id) else { continue }
      journal.require(order.status, toBe: record.order.status, "the status of order \(order.number)")
      check(order, against: record)
      guard let payment = payments.first(where: { $0.id == order.paymentId }) else {
        journal.require(order.totals.total, toBe: 0, "the total of order \(order.number), which has no payment")
        continue
      }
      journal.require(checkouts.insert(payment.checkoutId).inserted, "\(payment.checkoutId) has two orders")
      journal.require(
        model.agreedTotals[payment.checkoutId]?.contains(order.totals.total) == true,
        "order \(order.number) is for a total that its shopper never saw")
    }
    for intent in provider.intents {
      let paidFor = orders.filter { $0.paymentId == intent.charge.id }
      journal.require(paidFor.count <= 1, "\(intent.charge.id) has \(paidFor.count) orders")
      journal.require(
        intent.kept == 0 || paidFor.contains { $0.status != .canceled },
        "the shop keeps \(intent.kept) of \(intent.charge.id), with no order to show for it")
    }
  }

  private func check(_ order: Order, against record: OrderModel) {
    let (name, told) = ("order \(order.number)", record.told)
    journal.note(
      "outcome", "\(name) \(order.status) \(order.paid) \(order.refunded) \(order.timeline.map(\.createdAt))")
    journal.require(order.fulfillments.count, toBe: told.fulfillments, "shipments of \(name)")
    journal.require(told.cancellations <= (record.isCanceled ? 1 : 0), "\(name) was not cancelled as acknowledged")
    let accepted = order.refunds.filter { $0.status != .failed }
    journal.require(order.refunded, toBe: accepted.map(\.amount).reduce(0, +), "refunded of \(name)")
    journal.require(order.refunded <= order.paid, "\(name) has \(order.refunded) refunded of \(order.paid)")
    journal.require(accepted.map(\.tax).reduce(0, +) <= order.totals.tax, "\(name) gave back more tax than it took")

    let intent = provider.intents.first { $0.charge.id == order.paymentId }
    journal.require(
      (intent != nil) == (order.paymentProvider == "stripe"), "\(name) and the provider disagree on who charged")
    if let intent {
      journal.require(order.totals.total, toBe: intent.charge.amount, "the total of \(name)")
      journal.require(order.paid, toBe: intent.state == .paid ? order.totals.total : 0, "paid of \(name)")
      journal.require(record.isCanceled || intent.state == .paid, "\(name) stands, but was never paid")
      journal.require(order.refunded, toBe: intent.returned, "refunded of \(name), by the provider's books")
    } else {
      journal.require(order.paid, toBe: told.payments == 1 ? order.totals.total : 0, "paid of \(name)")
      journal.require(!record.isCanceled || order.refunded == order.paid, "\(name) is cancelled, but not refunded")
    }
    checkRefunds(of: order, record, atDashboard: intent?.refunds.filter { $0.key == nil }.map(\.amount) ?? [])

    let events = [
      (OrderPlaced.name, 1), (OrderPaid.name, record.wasPaidInTime ? 1 : 0), (OrderFulfilled.name, told.fulfillments),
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
    var unexplained = order.refunds
    for request in record.told.refunds + amounts.map({ RefundOrder(orderId: order.id, amount: $0) }) {
      let index = unexplained.firstIndex {
        $0.lines == request.lines ?? [] && $0.shipping == request.shipping ?? false
          && $0.amount == request.amount ?? $0.amount
      }
      guard let index else { return journal.report("order \(order.number) has lost a refund: \(request)") }
      unexplained.remove(at: index)
    }
    let retries = record.wasPaidInTime ? 0 : order.refunds.count { $0.status == .failed }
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
