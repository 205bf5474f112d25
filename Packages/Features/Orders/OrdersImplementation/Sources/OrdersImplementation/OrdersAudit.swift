import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface

/// Checks each order against its own lines, and against what Payments, Inventory and Pricing have for it.
struct OrdersAudit {
  func run(_ request: AuditOrders, in transaction: any Transaction) throws -> [String] {
    var holds = try transaction.send(ListHolds(holderPrefix: OrderID.prefix))
    var findings: [String] = []
    var (last, withPayments): (Int, Set<Int>) = (0, [])
    var tax: [Timestamp: Int128] = [:]
    while case let orders = try OrderTable(transaction).batch(afterNumber: last), let final = orders.last {
      let uses = try transaction.send(ListPromotionUses(orders: orders.map(\.id)))
      for order in orders {
        tax[SalesBook.quarter(of: order), default: 0] += Int128(order.keptTax.minorUnits)
        let faults =
          Self.faults(inSums: order)
          + Self.faults(
            of: order, holding: holds.removeValue(forKey: order.id.rawValue) ?? [:],
            using: uses[order.id.rawValue] ?? [])
        findings += faults.map { "order \(order.number): \($0)" }
      }
      findings += try OrderTable(transaction).misfiled(among: orders).map {
        "order \($0.number): it is listed under the wrong statuses"
      }
      withPayments.formUnion(orders.filter { $0.paymentID != nil }.map(\.number))
      last = final.number
    }
    findings += try SalesBook(transaction.database).misaddedQuarters(tax: tax).map {
      "the sales of the quarter of an hour from \($0) are not those of its orders"
    }
    return try findings + holds.keys.sorted().map { "\($0) holds stock, but is no order" }
      + paymentFindings(expecting: withPayments, in: transaction)
  }

  private func paymentFindings(expecting numbers: Set<Int>, in transaction: any Transaction) throws -> [String] {
    var (findings, unmatched): ([String], Set<Int>) = ([], numbers)
    var request = ListPayments(limit: Limits.pageSize)
    repeat {
      let page = try transaction.send(request)
      let orders = try OrderTable(transaction).orders(paidBy: page.items.map(\.id))
      unmatched.subtract(orders.values.map(\.number))
      for payment in page.items {
        if let order = orders[payment.id] {
          findings += Self.faults(of: order, paidBy: payment).map { "order \(order.number): \($0)" }
        } else if payment.status == .pending || (payment.status == .succeeded && !payment.abandoned) {
          findings.append("\(payment.id) is \(payment.status), but has no order")
        }
      }
      request.cursor = page.nextCursor
    } while request.cursor != nil
    return findings + unmatched.sorted().map { "order \($0): its payment does not exist" }
  }

  private static func faults(inSums order: PlacedOrder) -> [String] {
    let basket = order.sale.basket
    let totals = basket.totals
    func sum(_ amounts: [Money]) -> Int128 { amounts.reduce(0) { $0 + Int128($1.minorUnits) } }
    let addedTax: [Money] = basket.pricesIncludeTax ? [] : [basket.shippingTax]
    let sums: [(name: String, stated: Money, parts: [Money])] = [
      ("subtotal", totals.subtotal, basket.lines.map(\.subtotal)),
      ("discount", totals.discount, basket.lines.flatMap(\.discounts).map(\.amount)),
      ("tax", totals.tax, basket.lines.map(\.tax) + [basket.shippingTax]),
      ("tax by rate", totals.tax, basket.taxes.map(\.amount)),
      ("total", totals.total, basket.lines.map(\.total) + [totals.shipping] + addedTax),
    ]
    let parts: [Tax]? = basket.shippingTaxes.map { $0 + basket.lines.flatMap { $0.taxes ?? [] } }
    let byRate: [(name: String, stated: Money, parts: [Money])] =
      parts == nil
      ? []
      : basket.taxes.adding([]).map { tax in
        (
          "\(tax.name) \(tax.percent)%", tax.amount,
          parts?.filter { ($0.name, $0.percent) == (tax.name, tax.percent) }.map(\.amount) ?? []
        )
      }
    return (sums + byRate).filter { sum([$0.stated]) != sum($0.parts) }.map {
      "its \($0.name) is \($0.stated), but its parts add up to \(sum($0.parts))"
    }
  }

  private static func faults(of order: PlacedOrder, holding hold: [VariantID: Int], using uses: [PromotionID])
    -> [String]
  {
    let (basket, tallies) = (order.sale.basket, order.tallies)
    let needed = Dictionary(basket.lines.map { ($0.variantId, tallies[$0.id]?.held ?? 0) }, uniquingKeysWith: +).filter
    { $0.value != 0 }
    let promotions = order.history.isCanceled ? [] : basket.promotions.map(\.promotionId).sorted()
    return (hold == needed ? [] : ["the stock held for it is not what it has left to send"])
      + (uses == promotions ? [] : ["its uses of promotions are not those that it had"])
      + (order.paymentID != nil || basket.totals.total == 0 ? [] : ["it has a total, but no payment"])
  }

  private static func faults(of order: PlacedOrder, paidBy payment: Payment) -> [String] {
    let basket = order.sale.basket
    let expected: [Payment.Status] =
      order.history.isPaid ? [.succeeded] : order.history.isCanceled ? [.pending, .declined, .canceled] : [.pending]
    return
      (payment.amount == basket.totals.total && payment.currency == basket.currency
      ? [] : ["its payment is for \(payment.currency.format(payment.amount))"])
      + (expected.contains(payment.status)
        ? [] : ["its payment status is \(order.paymentStatus), but its payment is \(payment.status)"])
      + (payment.refunded == order.refunded
        ? [] : ["it shows \(order.refunded) refunded, but its payment shows \(payment.refunded)"])
  }
}
