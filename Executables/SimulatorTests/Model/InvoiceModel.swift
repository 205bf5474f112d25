import InvoicesInterface
import Models
import OrdersInterface

/// What a tax office would ask of the invoices.
struct InvoiceModel {
  var areIssued = false
  private var seen: [InvoiceID: Invoice] = [:]

  /// The faults in all of them, the newest first.
  mutating func faults(inSeries invoices: [Invoice]) -> [String] {
    let (numbers, now) = (
      invoices.compactMap { Int($0.number) }.sorted(), Dictionary(uniqueKeysWithValues: invoices.map { ($0.id, $0) })
    )
    defer { seen = now }
    return
      (numbers == Array(1..<invoices.count + 1) ? [] : ["the invoices' numbers have a gap or a repeat: \(numbers)"])
      + seen.values.filter { now[$0.id] != $0 }.map { "invoice \($0.number) has changed or gone" }.sorted()
  }

  /// For when every job has run. A gift card is no sale, so an order with one is left to the count.
  func faults(of order: Order, wasPaid: Bool) -> [String] {
    let own = seen.values.filter { $0.orderId == order.id }
    let (total, kept) = (own.map(\.total).reduce(0, +), (order.paid - order.refunded).minorUnits + (order.balance ?? 0))
    guard areIssued, wasPaid, order.lines.allSatisfy({ $0.giftCard != true }), order.balance == 0, total != kept else {
      return []
    }
    return ["order \(order.number) is invoiced for \(total), where the shop keeps \(kept)"]
  }
}
