import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import PaymentsInterface
import PricingInterface

/// Checks that every hold, held use and open payment belongs to a live checkout, and that those being paid for have theirs.
struct CheckoutAudit {
  let giftCards: (any GiftCardsUseCase)?
  func run(_ request: AuditCheckouts, in transaction: any Transaction) throws -> [String] {
    var holds = try transaction.send(ListHolds(holderPrefix: CartID.prefix))
    var uses = try transaction.send(ListPromotionUses())
    var payments = try paymentsUnderWay(in: transaction)
    var onCards: [CheckoutID: Money] = try giftCards?.holds(in: transaction) ?? [:]
    var findings: [String] = try DraftTable(transaction).findings()
    for session in try CheckoutTable(transaction).holding() {
      let covered: Money = onCards.removeValue(forKey: session.id) ?? 0
      let (hold, used) = (
        holds.removeValue(forKey: session.cartID.rawValue), uses.removeValue(forKey: session.cartID.rawValue)
      )
      guard case .paying(let frozen, let payment, _) = session.state else { continue }
      if hold != frozen.basket.demand {
        findings.append("\(session.id) is being paid for, but does not hold its stock")
      }
      if used ?? [] != frozen.basket.promotions.map(\.promotionId).sorted() {
        findings.append("\(session.id) is being paid for, but does not hold its promotions")
      }
      if covered != session.covered {
        findings.append("\(session.id) is being paid for, but does not hold its gift cards")
      }
      if payments.remove(payment) == nil {
        findings.append("\(session.id) waits for \(payment), which is not under way")
      }
    }
    return findings + holds.keys.sorted().map { "\($0) holds stock without a checkout" }
      + uses.keys.sorted().map { "\($0) holds a promotion without a checkout" }
      + onCards.keys.sorted().map { "\($0) holds a gift card, but is no live checkout" }
      + payments.sorted().map { "\($0) is under way without a checkout" }
  }

  private func paymentsUnderWay(in transaction: any Transaction) throws -> Set<PaymentID> {
    var ids: Set<PaymentID> = []
    for status in [Payment.Status.open, .requiresAction] {
      var request = ListPayments(status: status, limit: Limits.pageSize)
      repeat {
        let page = try transaction.send(request)
        ids.formUnion(page.items.filter { $0.orderId == nil }.map(\.id))
        request.cursor = page.nextCursor
      } while request.cursor != nil
    }
    return ids
  }
}
