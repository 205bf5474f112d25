import Models
import OrdersInterface

/// What one order adds to the reports and to its buyer's totals. It is kept beside the order, so that it can be taken
/// out again when the order changes.
struct Digest: PlainCodable, Equatable {
  struct Key: PlainCodable, Hashable {
    let report: Report.Kind
    let day: String
    let name: String
    var detail: String = ""
  }

  struct Figure: PlainCodable, Equatable {
    let key: Key
    var count: Int = 0
    var amount: Money = 0
    var tax: Money = 0
  }

  let email: String
  let spent: Money
  private(set) var figures: [Figure] = []

  init(of order: PlacedOrder, in zone: TimeZoneID) {
    (email, spent) = (order.sale.email.lowercased(), order.paid - order.refunded)
    func day(_ time: Timestamp) -> String { String(zone.wallClock(at: time).prefix(10)) }
    let place: String = [order.taxPlace?.country.rawValue, order.taxPlace?.region].compactMap(\.self).joined(
      separator: "-")
    for entry in order.journal { add(entry, on: day(entry.at), in: place) }

    let providers: [String: String] = order.tenders.reduce(into: [:]) {
      $0[$1.id] = $1.provider?.rawValue ?? $1.kind.rawValue
    }
    for tender in order.tenders where tender.status == .paid {
      add(.payments, day(order.arrival(of: tender)), providers[tender.id] ?? "", count: 1, amount: tender.amount)
    }
    for refund in order.history.refunds where refund.status.isAccepted {
      let provider: String? =
        order.goesOnCard(refund)
        ? Order.Tender.Kind.giftCard.rawValue : order.tender(of: refund).flatMap { providers[$0] }
      add(.payments, day(refund.at), provider ?? "", amount: 0 - refund.amount)
    }
  }

  private mutating func add(_ entry: JournalEntry, on day: String, in place: String) {
    let (tax, orders): (Money, Int) = (entry.taxes.sum, entry.kind == .sale ? 1 : entry.kind == .cancellation ? -1 : 0)
    add(.sales, day, day, count: orders, amount: entry.total - tax, tax: tax)
    if entry.kind == .refund {
      add(.refunds, day, day, entry.paidOut == 0 ? "credit" : nil, count: 1, amount: entry.total - tax, tax: tax)
    }
    add(.tax, day, place, count: orders, amount: entry.total - tax)
    for rate in entry.taxes { add(.tax, day, place, "\(rate.name) \(rate.percent)%", tax: rate.amount) }
    for item in entry.items {
      add(
        .products, day, item.line.options.label(after: item.line.title), item.line.sku, count: item.quantity,
        amount: item.total - item.tax, tax: item.tax)
    }
    // Only a sale, or its cancellation, says which promotions its discount came from.
    var unnamed: Money = entry.parts?.discount ?? 0
    let named: [Discount] = orders == 0 ? [] : entry.items.flatMap(\.line.discounts)
    for same in Dictionary(grouping: named, by: \.promotionId).values {
      let amount: Money = Money(orders * same.total(of: \.amount).minorUnits)
      add(.discounts, day, same[0].name ?? same[0].promotionId.rawValue, same[0].code, count: orders, amount: amount)
      unnamed -= amount
    }
    add(.discounts, day, "", amount: unnamed)
  }

  private mutating func add(
    _ report: Report.Kind, _ day: String, _ name: String, _ detail: String? = nil, count: Int = 0, amount: Money = 0,
    tax: Money = 0
  ) {
    guard count != 0 || amount != 0 || tax != 0 else { return }
    figures.append(
      Figure(
        key: Key(report: report, day: day, name: name, detail: detail ?? ""), count: count, amount: amount, tax: tax))
  }
}
