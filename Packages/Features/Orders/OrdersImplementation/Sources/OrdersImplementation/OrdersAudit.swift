import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface

/// Checks each order against its own lines, and against what Payments, Inventory, Pricing and GiftCards have for it.
struct OrdersAudit {
  let giftCards: (any GiftCardsUseCase)?
  func run(_ request: AuditOrders, in transaction: any Transaction) throws -> [String] {
    var holds = try transaction.send(ListHolds(holderPrefix: OrderID.prefix))
    var findings: [String] = []
    var (last, withPayments): (Int, [PaymentID: Int]) = (0, [:])
    var sales: SalesBook.Figures = [:]
    while case let orders = try OrderTable(transaction).batch(afterNumber: last), let final = orders.last {
      let uses = try transaction.send(ListPromotionUses(orders: orders.map(\.id)))
      let cards = try giftCards?.changes(by: orders.map(\.id), in: transaction) ?? [:]
      for order in orders {
        SalesBook.add(order, to: &sales)
        for payment in order.tenders.compactMap(\.paymentID) { withPayments[payment] = order.number }
        let faults =
          Self.faults(inSums: order.sale.basket) + (order.edits.isEmpty ? [] : Self.faults(inSums: order.basket))
          + Self.faults(inUnitsOf: order) + Self.faults(of: order, onCards: cards[order.id] ?? [:])
          + Self.faults(
            of: order, holding: holds.removeValue(forKey: order.id.rawValue) ?? [:],
            using: uses[order.id.rawValue] ?? [])
        findings += faults.map { "order \(order.number): \($0)" }
      }
      findings += try OrderTable(transaction).misfiled(among: orders).map {
        "order \($0.number): it is listed under the wrong statuses"
      }
      findings += try ReturnTable(transaction.database).misfiled(among: orders).map {
        "order \($0.number): its returns are listed wrongly"
      }
      last = final.number
    }
    findings += try SalesBook(transaction.database).misaddedQuarters(expecting: sales).map {
      "the sales of the quarter of an hour from \($0) are not those of its orders"
    }
    return try findings + holds.keys.sorted().map { "\($0) holds stock, but is no order" }
      + paymentFindings(expecting: withPayments, in: transaction)
  }

  private func paymentFindings(expecting numbers: [PaymentID: Int], in transaction: any Transaction) throws -> [String]
  {
    var (findings, unmatched): ([String], [PaymentID: Int]) = ([], numbers)
    var request = ListPayments(limit: Limits.pageSize)
    repeat {
      let page = try transaction.send(request)
      let orders = try OrderTable(transaction).orders(paidBy: page.items.map(\.id))
      let withBalances = try OrderTable(transaction).all(page.items.compactMap(\.orderId))
      for payment in page.items {
        unmatched[payment.id] = nil
        if let order = orders[payment.id] ?? payment.orderId.flatMap({ withBalances[$0] }),
          let tender = order.reply.tenders?.first(where: { $0.paymentID == payment.id })
        {
          findings += Self.faults(of: tender, of: order, paidBy: payment).map { "order \(order.number): \($0)" }
        } else if payment.orderId != nil {
          if !payment.abandoned, ![.declined, .canceled].contains(payment.status) {
            findings.append("\(payment.id) is \(payment.status), but is no tender of its order")
          }
        } else if payment.status == .pending || (payment.status == .succeeded && !payment.abandoned) {
          findings.append("\(payment.id) is \(payment.status), but has no order")
        }
      }
      request.cursor = page.nextCursor
    } while request.cursor != nil
    return findings + unmatched.values.sorted().map { "order \($0): its payment does not exist" }
  }

  private static func faults(inUnitsOf order: PlacedOrder) -> [String] {
    order.tallies.values.contains { $0.unsent < 0 || $0.withBuyer < 0 || $0.restocked > $0.sent }
      ? ["more of a line was sent, refunded or returned than it has"] : []
  }

  private static func faults(of order: PlacedOrder, onCards entries: [GiftCardEntry.Kind: Money]) -> [String] {
    func entered(_ kinds: GiftCardEntry.Kind...) -> Money { kinds.total { entries[$0] ?? 0 } }
    let sums: [(name: String, own: Money, entered: Money)] = [
      ("spent", order.tenders.total { $0.kind == .giftCard ? $0.amount : 0 }, 0 - entered(.spend)),
      ("refunded", order.history.refunds.filter(order.goesOnCard).total(of: \.amount), entered(.refund, .credit)),
      ("sold", order.soldCards.total(of: \.amount), entered(.sale)),
      ("voided", order.voided.values.total { $0 }, 0 - entered(.void)),
    ]
    return sums.filter { $0.own != $0.entered }.map {
      "it has \($0.own) \($0.name) on gift cards, but their ledger has \($0.entered)"
    }
      + order.tenders.filter { tender in
        order.liveRefunds.total { order.tender(of: $0) == tender.id && tender.kind == .giftCard ? $0.amount : 0 }
          > tender.amount
      }
      .map { "it has given \($0.id) more than that paid" }
  }

  private static func faults(inSums basket: PricedBasket) -> [String] {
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
    let needed = Dictionary(
      order.soldLines.filter { $0.isCustom != true }.map { ($0.variantId, tallies[$0.id]?.held ?? 0) },
      uniquingKeysWith: +
    ).filter { $0.value != 0 }
    let promotions = order.history.isCanceled ? [] : basket.promotions.map(\.promotionId).sorted()
    return (hold == needed ? [] : ["the stock held for it is not what it has left to send"])
      + (uses == promotions ? [] : ["its uses of promotions are not those that it had"])
      + (order.paymentID != nil || basket.totals.total == order.tenders.total { $0.kind == .giftCard ? $0.amount : 0 }
        ? [] : ["it has a total, but no payment"])
  }

  private static func faults(of tender: Order.Tender, of order: PlacedOrder, paidBy payment: Payment) -> [String] {
    let expected: [Payment.Status] =
      switch tender.status {
      case .paid: [.succeeded]
      case .pending: [.pending]
      case .underWay: [.open, .requiresAction]
      default: [.pending, .declined, .canceled]
      }
    return
      (payment.amount == tender.amount && payment.currency == order.sale.basket.currency
      ? [] : ["its payment is for \(payment.currency.format(payment.amount))"])
      + (expected.contains(payment.status)
        ? [] : ["its payment status is \(order.paymentStatus), but its payment is \(payment.status)"])
      + (payment.refunded == tender.refunded
        ? [] : ["it shows \(tender.refunded) refunded, but its payment shows \(payment.refunded)"])
  }
}
